#pragma once

#include <vector>

#include "minesweeper/domain/move.hpp"
#include "play/record.hpp"

namespace minesweeper::play {

/// A wave that spreads over the board. It changes only how the board is drawn, so it can never hold up a move.
class Animation {
 public:
  enum class Kind { none, drawing_in, flood, shockwave };

  static constexpr Millis frame{30};

  Animation() = default;
  static Animation drawing_in(Square origin);
  static Animation flood(Square origin, const std::vector<Opened>& opened);
  static Animation shockwave(Square mine);

  /// `none` once it has run its course.
  [[nodiscard]] Kind kind() const { return age_ < length ? kind_ : Kind::none; }
  /// The wave will change the square, but has not reached it.
  [[nodiscard]] bool is_ahead(Square square) const;
  /// The wave is passing over the square.
  [[nodiscard]] bool is_crest(Square square) const;

  void pass(Millis time) { age_ += time; }

 private:
  static constexpr Millis length{720};

  Animation(Kind kind, Square origin) : kind_(kind), origin_(origin) {}

  [[nodiscard]] bool touches(Square square) const;
  /// In squares, and negative behind the wave.
  [[nodiscard]] double lead_of(Square square) const;

  Kind kind_ = Kind::none;
  Square origin_;
  /// Sorted.
  std::vector<Square> flooded_;
  Millis age_{};
};

}  // namespace minesweeper::play
