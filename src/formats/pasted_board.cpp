#include "formats/pasted_board.hpp"

#include "formats/prose.hpp"

namespace minesweeper {

void PastedBoard::read_statement(std::string_view line, const FileFault& fault) {
  const std::optional<std::string> total = stated_total(line);
  if (!total) {
    return;
  }
  total_ = total;
  total_fault_ = fault;
  if (const std::optional<std::string> row_count = count_before(line, "row")) {
    read_size({*row_count, count_before(line, "column").value_or("")}, fault);
  }
}

void PastedBoard::read_size(const std::vector<std::string_view>& numbers, const FileFault& fault) {
  size_ = fault.size(numbers[0], numbers[1]);
  size_fault_ = fault;
  if (numbers.size() > 2) {
    total_ = numbers[2];
    total_fault_ = fault;
  }
}

FileContents PastedBoard::contents(const FileFault& end) const {
  end.unless(!rows.empty(), "there is no board in this file");
  check_size();
  const int mines = total_ ? total_fault_.total(size_of_rows(rows), *total_) : 0;
  return contents_of(SavedPosition{view_from(rows, mines), total_.has_value()});
}

void PastedBoard::check_size() const {
  if (size_) {
    size_fault_.unless_count(rows.size(), size_->rows, "rows for this size");
    size_fault_.unless_count(rows.front().size(), size_->columns, "columns for this size");
  }
}

}  // namespace minesweeper
