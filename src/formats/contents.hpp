#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formats/fault.hpp"
#include "formats/field.hpp"
#include "formats/position.hpp"
#include "formats/recording.hpp"

namespace minesweeper {

/// All that a file holds, as the reader of its format found it.
struct FileContents {
  std::vector<Field> fields{};
  std::vector<Recording> games{};
  std::optional<SavedPosition> position{};
  /// The memory that `fields` take, roughly, in bytes.
  std::size_t weight = 0;

  /// A few bytes can stand for a large empty board, so there is a limit on them all together.
  void add(Field field, const FileFault& fault);
  /// Adds its layout too, with the first opening as the start unless there is another.
  void add(Recording game, std::optional<Square> start = {});
};

FileContents contents_of(Field field);
FileContents contents_of(SavedPosition position);
FileContents contents_of(Recording game);

}  // namespace minesweeper
