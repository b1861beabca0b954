#include <memory>
#include <utility>

#include "cli/game_source.hpp"
#include "play/storage/history.hpp"

namespace minesweeper::cli {
namespace {

/// A practice game repeats the moves of a lost one, so it stands for none.
std::vector<NamedGame> games_to_study(std::optional<play::KeptGame> kept, Language language) {
  std::vector<NamedGame> games;
  if (kept && !kept->practice) {
    NamedGame& game = games.emplace_back(NamedGame{kept->name.in(language), std::move(kept->recording)});
    game.was_helped = kept->helped;
    game.was_seen = kept->seen;
    game.was_given_up = kept->status == play::Status::given_up;
  }
  return games;
}

}  // namespace

GameSource kept_games(Language language, const Warn& warn) {
  const auto history = std::make_shared<play::History>(play::SystemPlatform(), warn);
  GameSource source;
  source.parts = history->size();
  source.read = [history, language](std::size_t part, const Warn& warn_of_part) {
    return games_to_study(history->read(part, warn_of_part), language);
  };
  source.is_complete = true;
  return source;
}

}  // namespace minesweeper::cli
