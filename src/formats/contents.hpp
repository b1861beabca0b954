#pragma once
// What files hold: layouts, positions and games.

#include <cstddef>
#include <optional>
#include <vector>

#include "minesweeper/formats/contents.hpp"

namespace minesweeper {

/// The same numbers and flags with another total. Throws RuleError if that does not fit the board.
View with_total(const View& view, int mines);

/// The board after the last move.
Board final_board(const Recording& game);

Clicks a_click_a_move(const std::vector<RecordedMove>& moves);

struct FileFault;

/// All that a file holds, as the reader of its format found it.
struct FileContents {
  std::vector<Field> fields{};
  std::vector<Recording> games{};
  std::vector<SavedPosition> positions{};
  /// What `fields` and `positions` take, roughly, in bytes.
  std::size_t memory = 0;

  /// A few bytes can stand for a large empty board, so there is a limit on them all together.
  void add(Field field, const FileFault& fault);
  void add(SavedPosition position, const FileFault& fault);
  /// Adds its layout too, with the first opening as the start unless there is another.
  void add(Recording game, std::optional<Square> start = {});
};

FileContents contents_of(Recording game);

}  // namespace minesweeper
