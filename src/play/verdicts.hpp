#pragma once

#include <optional>
#include <vector>

#include "play/game.hpp"
#include "review/verdict.hpp"

namespace minesweeper::play {

/// The game as it stood before one of its steps.
Game game_before(const Record& record, std::size_t step);

Text text_of(const Judgement& judgement);

/// What `review` says of a move, with the square that it would rather have opened, or the numbers that prove a mine.
struct Opinion {
  Text words{};
  std::optional<RatedGuess> better{};
  std::vector<Square> clues{};
};

/// The verdict on the last step of a lost game.
Opinion opinion_of_loss(const Record& record);

/// The same for the opening of a square that is not provably safe.
Opinion opinion_of_guess(const View& view, Square square);

}  // namespace minesweeper::play
