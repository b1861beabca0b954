#include "solver/proof_advocate.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "solver/proof_possibilities.hpp"

namespace minesweeper::proof {
namespace {

/// Every linked set of up to this many clues is tried.
constexpr std::size_t most_clues_tried = 3;

Clue supposing_the_opposite(Finding finding) {
  Clue clue{finding.spot, static_cast<int>(!finding.mined), {}};
  clue.squares.push_back(finding.spot);
  return clue;
}

}  // namespace

std::vector<Finding> Advocate::findings(const Clues& clues, std::optional<Total> total) const {
  return effort_->attempt([&] {
    const Possibilities layouts(clues, total, *effort_);
    std::vector<Finding> found = layouts.any() ? layouts.findings() : std::vector<Finding>{};
    const bool mined = layouts.rest_is(true);
    if (layouts.rest_is(mined)) {
      std::ranges::copy(one_of_the_rest(clues, mined), std::back_inserter(found));
    }
    std::erase_if(found, [this](Finding finding) { return !evidence_->is_in_doubt(finding.spot); });
    return found;
  });
}

std::optional<Argument> Advocate::argue_from_clues(Finding finding) const {
  return effort_->attempt([&]() -> std::optional<Argument> {
    effort_->spend(1);
    const auto clues = without_spares(evidence_->clues_outward_from(finding.spot), proving(finding, std::nullopt));
    if (!clues) {
      return std::nullopt;
    }
    return argument(improved(*clues, finding), std::nullopt, finding.mined);
  });
}

std::optional<Argument> Advocate::argue_from_total(Finding finding, Clues clues) const {
  const Grid& grid = evidence_->grid();
  std::ranges::stable_sort(
      clues, {}, [&](const Clue& clue) { return separation(grid.square(clue.spot), grid.square(finding.spot)); });
  return effort_->attempt([&]() -> std::optional<Argument> {
    const auto needed = without_spares(clues, proving(finding, evidence_->total()));
    if (!needed) {
      return std::nullopt;
    }
    const bool needs_total = !proving(finding, std::nullopt)(*needed);
    return argument(*needed, needs_total ? std::optional(evidence_->total()) : std::nullopt, finding.mined);
  });
}

Sufficiency Advocate::proving(Finding finding, std::optional<Total> total) const {
  return [finding, total, effort = effort_](Clues clues) {
    clues.push_back(supposing_the_opposite(finding));
    return !Possibilities(std::move(clues), total, *effort).any();
  };
}

Clues Advocate::improved(const Clues& clues, Finding finding) const {
  const Neighbours numbers = evidence_->numbers_around(finding.spot);
  const std::size_t most = std::min(clues.size() - 1, most_clues_tried);
  return smallest_linked_set(*evidence_, {numbers.begin(), numbers.end()}, most, proving(finding, std::nullopt))
      .value_or(clues);
}

// Clues that are minimal for one square are minimal for any group with it, so the argument takes all that it can.
Argument Advocate::argument(const Clues& clues, std::optional<Total> total, bool mined) const {
  const Possibilities layouts(clues, total, *effort_);
  std::vector<Spot> squares = layouts.rest_is(mined) ? untouched_by(clues) : std::vector<Spot>{};
  std::vector<Finding> alike = layouts.findings();
  std::erase_if(alike, [mined](Finding finding) { return finding.mined != mined; });
  std::ranges::transform(alike, std::back_inserter(squares), &Finding::spot);
  return {mined, squares, clues, total.has_value()};
}

std::vector<Spot> Advocate::untouched_by(const Clues& clues) const {
  const Web web(clues);
  std::vector<Spot> spots = evidence_->suspects();
  std::erase_if(spots, [&](Spot spot) { return !web.links(spot).empty(); });
  return spots;
}

std::vector<Finding> Advocate::one_of_the_rest(const Clues& clues, bool mined) const {
  for (const Spot spot : untouched_by(clues)) {
    if (evidence_->is_in_doubt(spot)) {
      return {{spot, mined}};
    }
  }
  return {};
}

}  // namespace minesweeper::proof
