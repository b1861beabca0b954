#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/log.hpp"
#include "review/review.hpp"

namespace minesweeper {

/// A move, with what there is to say of it.
struct Stop {
  Move move;
  std::string remark{};
  std::vector<Square> clues{};
  bool is_guess = false;
  std::optional<Square> better{};
};

/// A game, told move by move for a page.
struct Tour {
  std::string title;
  std::vector<std::string> facts;
  /// Before the first move.
  Board board;
  std::vector<Stop> stops{};
  std::optional<Loss> loss{};
};

/// A game of the bot's.
Tour tour_of(const Layout& layout, const Origin& origin, const std::vector<LoggedTurn>& turns);
/// A player's game, with a proof for each move that has one.
Tour tour_of(const std::string& file, const Review& review);

}  // namespace minesweeper
