#include "solver/proof_route.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "solver/proof_effort.hpp"

namespace minesweeper::proof {
namespace {

/// Always finishes the clue that is nearest to finished.
class RoutePlanner {
 public:
  explicit RoutePlanner(Web web) : web_(std::move(web)) {}

  std::vector<Route> routes() {
    std::vector<Route> all;
    for (int clue = 0; clue < std::ssize(web_.clues()); ++clue) {
      if (left(clue) > 0) {
        all.push_back(route_from(clue));
      }
    }
    return all;
  }

 private:
  static constexpr int nobody = -1;
  static constexpr std::size_t most_tallies = 64 / bits_a_tally;

  [[nodiscard]] int left(int clue) const { return web_.clues()[clue].squares.size(); }
  [[nodiscard]] int remoteness(int owner) const { return owner == nobody ? 9 : left(owner); }

  [[nodiscard]] int nearest_to_finished() const {
    return *std::min_element(owners_.begin(), owners_.end(),
                             [this](int one, int other) { return remoteness(one) < remoteness(other); });
  }

  Route route_from(int first) {
    Route route;
    for (int clue = first; clue != nobody; clue = nearest_to_finished()) {
      const Neighbours squares = web_.clues()[clue].squares;
      for (const Spot spot : squares) {
        route.push_back(step_on(spot));
      }
    }
    return route;
  }

  Step step_on(Spot spot) {
    Step step{spot, {}};
    web_.strike({spot, false});
    for (const Web::Link link : web_.links(spot)) {
      step.touches.push_back({bits_a_tally * tally_of(link.clue), web_.clues()[link.clue].need, left(link.clue)});
    }
    std::replace_if(
        owners_.begin(), owners_.end(), [this](int owner) { return remoteness(owner) == 0; }, nobody);
    return step;
  }

  [[nodiscard]] std::size_t place_of(int owner) const {
    return std::find(owners_.begin(), owners_.end(), owner) - owners_.begin();
  }

  int tally_of(int clue) {
    if (place_of(clue) == owners_.size()) {
      owners_[free_tally()] = clue;
    }
    return static_cast<int>(place_of(clue));
  }

  std::size_t free_tally() {
    const std::size_t place = place_of(nobody);
    if (place == most_tallies) {
      throw OverBudget();
    }
    owners_.resize(std::max(owners_.size(), place + 1), nobody);
    return place;
  }

  Web web_;
  /// The unfinished clue that holds each tally.
  std::vector<int> owners_;
};

}  // namespace

std::vector<Route> routes_through(Web web) { return RoutePlanner(std::move(web)).routes(); }

}  // namespace minesweeper::proof
