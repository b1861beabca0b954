#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/contents.hpp"
#include "formats/rows.hpp"

namespace minesweeper {

/// A position without a header of its own: its rows, and what the lines around them say of it.
class PastedBoard {
 public:
  Rows rows;

  /// Notes the total and the size, if this prose states them.
  void read_statement(std::string_view line, const FileFault& fault);
  /// Notes `ROWS COLUMNS` or `ROWS COLUMNS MINES`.
  void read_size(const std::vector<std::string_view>& numbers, const FileFault& fault);
  /// Checks the rows against what was stated. `end` is blamed if there are none.
  [[nodiscard]] FileContents contents(const FileFault& end) const;

 private:
  void check_size() const;

  std::optional<Size> size_;
  FileFault size_fault_;
  std::optional<std::string> total_;
  FileFault total_fault_;
};

}  // namespace minesweeper
