#pragma once

#include <string>

namespace minesweeper {

/// The file formats, by the names of `--from` and `--to`, and in the order in which the help lists them.
enum class Format {
  // Layouts.
  grid,
  numbers,
  mbf,
  mbf_hex,
  pttacg,
  tatham,
  // Positions.
  mine,
  analysis,
  board,
  minesweepr,
  printed,
  typed,
  screenshot,
  // Games.
  avf,
  evf,
  evfs,
  mvf,
  rmv,
  rawvf,
  script,
  log,
};

/// The signs that a person names for a typed board, as UTF-8. Each character or emoji is one, and so is a space.
struct Signs {
  std::string covered{};
  std::string zero{};
  std::string flag{};

  [[nodiscard]] std::string all() const { return covered + zero + flag; }
};

}  // namespace minesweeper
