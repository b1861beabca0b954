#pragma once

#include <cstdint>
#include <optional>

#include "play/host.hpp"
#include "play/record.hpp"
#include "play/settings.hpp"

namespace minesweeper::play {

/// What the command line asks of the first game. The settings supply the rest.
struct Wish {
  std::optional<Level> level{};
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  std::optional<std::uint64_t> seed{};
  std::optional<Square> start{};
  std::optional<Layout> layout{};
  bool daily = false;
};

/// Throws RuleError if the start is off the board.
Record record_for(const Wish& wish, const Settings& settings, Host& host);

}  // namespace minesweeper::play
