#include "solver/proof_web.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace minesweeper::proof {

Web::Web(Clues clues) : clues_(std::move(clues)) {
  links_.reserve(4 * clues_.size());
  for (std::size_t index = 0; index < clues_.size(); ++index) {
    for (const Spot spot : clues_[index].squares) {
      links_.push_back({spot, static_cast<int>(index)});
    }
  }
  std::sort(links_.begin(), links_.end());
}

std::span<const Web::Link> Web::links(Spot spot) const {
  const auto [first, last] = std::equal_range(links_.begin(), links_.end(), Link{spot, 0},
                                              [](Link left, Link right) { return left.spot < right.spot; });
  return {first, last};
}

int Web::square_count() const {
  int count = 0;
  Spot last = -1;
  for (const Link link : links_) {
    count += static_cast<int>(std::exchange(last, link.spot) != link.spot);
  }
  return count;
}

void Web::strike(Finding finding) {
  for (const Link link : links(finding.spot)) {
    clues_[link.clue].squares.erase(finding.spot);
    clues_[link.clue].need -= static_cast<int>(finding.mined);
  }
}

std::vector<Finding> Web::strike_the_obvious() {
  std::vector<Finding> findings;
  for (const Clue& clue : clues_) {
    obey(clue, findings);
  }
  // The list is its own queue: it grows while it is read.
  for (std::size_t next = 0; next < findings.size(); ++next) {
    obey_clues_on(findings[next].spot, findings);
  }
  return findings;
}

// The clue is a copy, for striking its squares changes the original.
void Web::obey(Clue clue, std::vector<Finding>& findings) {
  if (clue.is_decisive()) {
    for (const Spot spot : clue.squares) {
      findings.push_back({spot, clue.need > 0});
      strike(findings.back());
    }
  }
}

void Web::obey_clues_on(Spot spot, std::vector<Finding>& findings) {
  for (const Link link : links(spot)) {
    obey(clues_[link.clue], findings);
  }
}

}  // namespace minesweeper::proof
