#pragma once

#include <optional>
#include <vector>

#include "companions/battleships/ship.hpp"

namespace battleships {

/// A shot and its answer: miss, hit, or sunk with the ship's name.
struct Shot {
  Square square = 0;
  bool hit = false;
  std::optional<Ship> sunk;
};

struct Sinking {
  Ship ship = 0;
  Square last_hit = 0;
  /// All hits up to that one. The ship lies among them, but the answer does not say where.
  Squares hits_by_then;
};

/// What a player knows of the other's sea: the answers to their shots. It holds no ships.
class Chart {
 public:
  void record(const Shot& shot);

  [[nodiscard]] const Squares& hits() const { return hits_; }
  [[nodiscard]] const Squares& misses() const { return misses_; }
  [[nodiscard]] Squares untried() const { return ~(hits_ | misses_); }
  [[nodiscard]] int shot_count() const { return static_cast<int>((hits_ | misses_).count()); }
  /// In the order in which the ships sank.
  [[nodiscard]] const std::vector<Sinking>& sinkings() const { return sinkings_; }
  [[nodiscard]] bool all_sunk() const { return sinkings_.size() == fleet_size; }
  /// Whether the answers allow the ship to lie there, the other ships aside.
  [[nodiscard]] bool allows(Ship ship, const Squares& squares) const;

 private:
  Squares hits_;
  Squares misses_;
  std::vector<Sinking> sinkings_;
};

}  // namespace battleships
