#pragma once
// Slow to compile: include it in this room's sources only, and hand strings to the callers.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "minesweeper/domain/square.hpp"

namespace minesweeper {

/// Keeps its keys in the order in which they were set.
using Json = nlohmann::ordered_json;

/// `[row, column]`. nlohmann finds it by name, for vectors of squares too.
void to_json(Json& json, const Square& square);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json(nullptr);
}

/// One line, with its newline. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(const Json& json);

}  // namespace minesweeper
