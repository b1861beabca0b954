#include "play/replay.hpp"

#include <algorithm>
#include <iterator>

#include "formats/write.hpp"

namespace minesweeper::play {

std::string replay_of(const Record& record) {
  Recording game{.layout = record.layout.value(),
                 .time_ms = record.time.count(),
                 .program = "minesweeper " MINESWEEPER_VERSION,
                 .mode = record.rules.no_guess ? "no guess" : ""};
  std::ranges::transform(record.steps, std::back_inserter(game.moves), [](const Step& step) {
    return RecordedMove{step.action, step.square, step.at.count()};
  });
  game.clicks = a_click_a_move(game.moves);
  return write_rawvf(game);
}

}  // namespace minesweeper::play
