#pragma once

#include <memory>
#include <span>

#include "minesweeper/domain/view.hpp"

namespace minesweeper {

/// The hardest step allowed: one clue, several, or those and the total of mines.
enum class Depth { clue, clues, count };

/// Finds safe squares at full speed, without proofs. Keep one a thread, for many games. Flags are ignored.
class Deducer {
 public:
  Deducer();
  Deducer(Deducer&& other) noexcept;
  Deducer& operator=(Deducer&& other) noexcept;
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;
  ~Deducer();

  /// Forgets the last game. The view may be from any point of the new one.
  void begin(const View& view);
  /// Some covered squares that are proved safe; none only if steps of this depth prove none. Each is given once.
  /// The view continues the one before. The span lasts until the next call.
  std::span<const Spot> safe_spots(const View& view, Depth depth);
  /// Whether the square has been proved a mine so far.
  [[nodiscard]] bool is_mine(Spot spot) const;

 private:
  class Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace minesweeper
