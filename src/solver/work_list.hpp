#pragma once

#include <cstdint>
#include <vector>

#include "minesweeper/domain/grid.hpp"

namespace minesweeper {

/// A stack of the clues that have changed since they were last looked at. Alerts are the solver's most frequent
/// operation and their outcome is unpredictable, so they take no branch.
class WorkList {
 public:
  void reset(const Grid& grid) {
    stack_.resize(grid.spot_count());
    watched_.assign(grid.spot_count(), 0);
    size_ = 0;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  /// The next alert will put this spot on the list. It must not be there now.
  void watch(Spot spot) { watched_[spot] = 1; }
  void alert(Spot spot) {
    stack_[size_] = spot;
    size_ += watched_[spot];
    watched_[spot] = 0;
  }
  Spot pop() { return stack_[--size_]; }

 private:
  std::vector<Spot> stack_;
  std::vector<std::uint16_t> watched_;
  std::size_t size_ = 0;
};

}  // namespace minesweeper
