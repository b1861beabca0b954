#pragma once

#include <optional>

#include "formats/field.hpp"
#include "formats/text_reader.hpp"

namespace minesweeper {

/// The layouts of a file of any length, one at a time: grids, and lines with a Tatham game ID or a PTTACG link.
/// Throws io::InputError.
class FieldStream {
 public:
  explicit FieldStream(io::Stream stream);

  /// Nothing after the last. A file without any is an error, unless it says `0 0`.
  std::optional<Field> next();
  /// Where the layout that was last returned begins, for messages about it.
  [[nodiscard]] const io::Place& place() const { return place_; }

 private:
  Field read();

  TextReader text_;
  io::Place place_;
};

}  // namespace minesweeper
