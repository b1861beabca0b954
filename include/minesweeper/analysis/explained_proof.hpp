#pragma once

#include <optional>
#include <string>
#include <vector>

#include "minesweeper/domain/square.hpp"
#include "minesweeper/solver/depth.hpp"

namespace minesweeper {

/// That a square is a mine, or is safe, for the sake of argument.
struct Supposed {
  Square square;
  bool mined = false;

  friend bool operator==(const Supposed&, const Supposed&) = default;
};

/// How many mines some squares hold.
struct StepMines {
  int least = 0;
  int most = 0;

  friend bool operator==(const StepMines&, const StepMines&) = default;
};

/// Says that some squares hold so many mines, in each layout that fits `given`.
struct ExplainedStep {
  std::vector<Supposed> given{};
  /// The open number that it reads, if any.
  std::vector<Square> clues{};
  bool cites_total = false;
  /// The earlier steps of its proof that it rests on, counted from 0.
  std::vector<int> uses{};
  std::vector<Square> squares{};
  /// Nothing if no layout fits `given`.
  std::optional<StepMines> mines{};
  std::string text{};
};

/// Why some covered squares are all safe, or all mines. It may rest on earlier proofs. Its words are in English.
struct ExplainedProof {
  bool mined = false;
  std::vector<Square> squares{};
  Depth depth = Depth::clue;
  /// The open numbers that it takes.
  std::vector<Square> clues{};
  /// Its name among players, such as `1-2-1`, or empty.
  std::string pattern{};
  /// Empty past the work budget.
  std::vector<ExplainedStep> steps{};
  /// The finding and all its steps, as one paragraph.
  std::string text{};
};

}  // namespace minesweeper
