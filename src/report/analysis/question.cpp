#include "report/analysis/question.hpp"

#include <algorithm>

#include "formats/contents.hpp"
#include "minesweeper/solver/odds.hpp"
#include "report/analysis/analysis_report.hpp"
#include "support/text/numbers.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

/// "0.2" or "20%", to any number of decimals that fits 64 bits. Anything else is 0.
double share_in(std::string_view word) {
  const std::size_t percent_signs = word.ends_with('%') ? 1 : 0;
  word.remove_suffix(percent_signs);
  const std::string whole(word.substr(0, word.find('.')));
  const std::string decimals(word.substr(std::min(whole.size() + 1, word.size())));
  const auto scale = text::parse_unsigned('1' + std::string(decimals.size() + 2 * percent_signs, '0'));
  const auto digits = text::parse_unsigned(whole + decimals);
  return scale ? static_cast<double>(digits.value_or(0)) / static_cast<double>(*scale) : 0;
}

/// None for a word that names none.
Cut sides_named(std::string_view name) {
  if (const auto side = text::named<Side>(name)) {
    return {*side};
  }
  return name == "all" ? every_side() : Cut();
}

std::optional<Cut> unless_empty(const Cut& cut) { return cut.empty() ? std::nullopt : std::optional(cut); }

/// Nothing where the total is to be used: there is one, and the board is whole.
std::optional<NoTotal> in_place_of_total(const Question& question) {
  if (question.total && question.unknowns.cut.empty()) {
    return std::nullopt;
  }
  return NoTotal{question.unknowns.cut, question.unknowns.density, question.total};
}

}  // namespace

std::optional<Cut> cut_in(std::string_view words) {
  const std::string lower = text::lower_case(words);
  Cut cut;
  for (const std::string_view name : text::words(lower, ", ")) {
    if (sides_named(name).empty()) {
      return std::nullopt;
    }
    cut.merge(sides_named(name));
  }
  return unless_empty(cut);
}

std::optional<double> density_in(std::string_view word) {
  const double share = share_in(word);
  return share < 0.01 || share > 0.99 ? std::nullopt : std::optional(share);
}

void check_position_count(std::size_t count, const std::string& file_name) {
  constexpr std::size_t most_positions = 10'000;
  if (count > most_positions) {
    throw io::InputError({file_name}, "holds more than the limit of 10,000 positions");
  }
}

/// A whole board's total need not fit in a part of it.
View Question::view() const { return in_place_of_total(*this) ? shown : with_total(shown, total.value_or(0)); }

Analysis Question::answer(AnalysisOptions options, const io::Place& place, Language language) const {
  options.no_total = in_place_of_total(*this);
  try {
    return {view(), options};
  } catch (const Contradiction&) {
    throw io::InputError(place, contradiction_report(view(), unknowns.cut).in(language));
  }
}

}  // namespace minesweeper
