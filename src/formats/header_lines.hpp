#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/text_reader.hpp"

namespace minesweeper {

/// The `Key: value` lines above a board, in any case and order.
class HeaderLines {
 public:
  /// Reads up to the line that `ends_header`, which must come, and leaves it in view. `end` names it.
  HeaderLines(TextReader& text, bool (*ends_header)(std::string_view), std::string_view end);

  /// Empty if there is no such line.
  [[nodiscard]] std::string text(const std::string& key) const;
  [[nodiscard]] std::string lower_text(const std::string& key) const;
  /// Its line must be there.
  [[nodiscard]] int number(const std::string& key, int least, int most) const;
  /// For a fault of the key's line.
  [[nodiscard]] FileFault fault(const std::string& key) const;

 private:
  struct Value {
    std::string text;
    std::size_t line;
  };

  std::map<std::string, Value> values_;
  FileFault end_;
};

}  // namespace minesweeper
