#include "play/replay.hpp"

#include <algorithm>
#include <iterator>

#include "formats/write.hpp"

namespace minesweeper::play {

std::string replay_of(const Record& record) {
  Recording game{record.layout.value()};
  game.time_ms = record.time.count();
  game.program = "minesweeper " MINESWEEPER_VERSION;
  game.mode = record.rules.no_guess ? "no guess" : "";
  std::ranges::transform(record.steps, std::back_inserter(game.moves), [](const Step& step) {
    return RecordedMove{step.action, step.square, step.at.count()};
  });
  game.clicks = a_click_a_move(game.moves);
  return write_rawvf(game);
}

}  // namespace minesweeper::play
