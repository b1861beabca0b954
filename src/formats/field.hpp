#pragma once

#include <optional>

#include "minesweeper/domain/layout.hpp"

namespace minesweeper {

/// A layout as a file holds it.
struct Field {
  Layout layout;
  /// The square to open first, where the file names one.
  std::optional<Square> start{};

  friend bool operator==(const Field&, const Field&) = default;
};

}  // namespace minesweeper
