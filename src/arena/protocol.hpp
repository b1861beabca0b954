#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "minesweeper/domain/move.hpp"
#include "minesweeper/domain/view.hpp"

// The lines that a referee and a player exchange. docs/protocol.md is the specification.
namespace minesweeper::arena::protocol {

inline constexpr int version = 1;
inline constexpr std::size_t longest_line = std::size_t{16} << 20U;

/// A line that breaks the protocol. The message says how, and is safe to print.
class Breach : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Takes a line apart, from the left. What reads a number or a square throws Breach if it finds none.
class Words {
 public:
  explicit Words(std::string_view line);

  [[nodiscard]] bool empty() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// Empty at the end of the line.
  std::string_view word();
  int number();
  /// `ROW,COLUMN`
  Square square();
  /// `ROW,COLUMN,NUMBER`
  Opened opened();
  /// Throws Breach if a word is left.
  void finish() const;

 private:
  std::string_view rest_;
};

/// Another program's text as printable ASCII, cut to about `width` characters.
std::string cleaned(std::string_view text, std::size_t width = 60);

std::string game_line(const View& view);
/// Reports the squares that were opened after the first `known`.
std::string see_line(const View& view, int known);
std::string open_line(const Grid& grid, std::span<const Spot> spots);

/// The cleaned name in a `ready` line. Throws Breach.
std::string read_ready(std::string_view line);
/// The squares of an `open` line. Throws Breach unless all are on the board and one is still covered.
std::vector<Spot> read_open(std::string_view line, const View& view);

}  // namespace minesweeper::arena::protocol
