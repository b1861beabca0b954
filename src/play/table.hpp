#pragma once

#include <optional>
#include <utility>

#include "play/adviser.hpp"
#include "play/animation.hpp"
#include "play/coach.hpp"
#include "play/game.hpp"
#include "play/verdicts.hpp"
#include "play/viewport.hpp"

namespace minesweeper::play {

/// The bot, while it plays in the player's place.
struct Autopilot {
  static constexpr Millis pace{120};

  Adviser adviser;
  Millis waited{};
};

/// One game, with all that is on show around it.
struct Table {
  Table(Record record, terminal::Extent window) : game(std::move(record)), viewport(game.view().size(), window) {}

  Game game;
  Viewport viewport;
  Coach coach;
  Animation animation;
  std::optional<Autopilot> autopilot;
  /// What is said once the game is over.
  Opinion outcome;
};

}  // namespace minesweeper::play
