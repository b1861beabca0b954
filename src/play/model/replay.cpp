#include "play/model/replay.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

#include "formats/replays/replays.hpp"
#include "play/words/phrases.hpp"
#include "review/review.hpp"

namespace minesweeper::play {
namespace {

/// Turns each flag that a flood lifts into a cancelled click.
class LiftedFlags {
 public:
  explicit LiftedFlags(const Layout& layout) : board_(layout) {}

  void follow(Step& step) {
    if (step.effect != Effect::played) {
      return;
    }
    const std::vector<Opened> opened = board_.apply({step.action, {step.square}});
    note_flag(step);
    // A fatal chord needs its wrong flag, even if it floods that square on its way to the mine.
    if (!board_.exploded()) {
      cancel_flags_on(opened);
    }
  }

 private:
  void note_flag(Step& step) {
    if (step.action == Action::flag) {
      flags_[step.square] = &step;
    } else if (step.action == Action::unflag) {
      flags_.erase(step.square);
    }
  }

  void cancel_flags_on(const std::vector<Opened>& opened) {
    for (const Opened& each : opened) {
      if (const auto flag = flags_.extract(each.square)) {
        flag.mapped()->effect = Effect::cancelled;
      }
    }
  }

  Board board_;
  /// The step that placed each.
  std::map<Square, Step*> flags_;
};

std::vector<Step> without_lifted_flags(const Layout& layout, std::vector<Step> steps) {
  LiftedFlags flags(layout);
  for (Step& step : steps) {
    flags.follow(step);
  }
  return steps;
}

std::vector<Step> with_closing_clicks(const Game& game) {
  std::vector<Step> steps = game.record().steps;
  Board board = game.board();
  for (const Square square : squares_of(board.size())) {
    if (board.view().is_blank(square)) {
      steps.push_back({Action::open, square, game.record().time});
      board.apply({Action::open, {square}});
    }
  }
  return steps;
}

bool is_won_by_flags(const Game& game) { return game.result() != game.board().result(); }

/// Clicks on a board with the rules of replays.
class Clicker {
 public:
  explicit Clicker(const Layout& layout) : board_(layout, FloodRule::stops_at_flags) {}

  void click(const Step& step) {
    const std::array<MouseAction, 2> actions = mouse_actions_for(step.action);
    const Square end = ends_on_its_square(step) ? step.square : beside_the_board;
    // A flag is placed as the button goes down.
    add(actions[0], opens_squares(step.action) ? step.square : end, step.at);
    add(actions[1], end, step.at);
    play(step);
  }

  [[nodiscard]] const MouseTrack& track() const { return track_; }

 private:
  static constexpr Square beside_the_board{-1, -1};

  static std::array<MouseAction, 2> mouse_actions_for(Action action) {
    if (!opens_squares(action)) {
      return {MouseAction::right_down, MouseAction::right_up};
    }
    return action == Action::open ? std::array{MouseAction::left_down, MouseAction::left_up}
                                  : std::array{MouseAction::middle_down, MouseAction::middle_up};
  }

  [[nodiscard]] bool ends_on_its_square(const Step& step) const {
    return step.effect == Effect::wasted ? is_idle(step) : step.effect == Effect::played;
  }

  [[nodiscard]] bool is_idle(const Step& step) const {
    if (step.action == Action::chord) {
      return board_.chord_targets(step.square).empty();
    }
    return step.action == Action::open ? !board_.view().is_blank(step.square) : board_.view().is_open(step.square);
  }

  void add(MouseAction action, Square square, Millis at) {
    track_.events.push_back(event_at(action, square, track_.square_pixels, at.count()));
  }

  void play(const Step& step) {
    if (step.effect == Effect::played) {
      board_.apply({step.action, {step.square}});
    }
  }

  Board board_;
  MouseTrack track_;
};

Recording recorded(const Record& record, const std::vector<Step>& steps) {
  const Layout& layout = record.layout.value();
  Clicker clicker(layout);
  for (const Step& step : without_lifted_flags(layout, steps)) {
    clicker.click(step);
  }
  Recording recording = replay_mouse(layout, clicker.track());
  recording.time_ms = record.time.count();
  recording.program = "minesweeper " MINESWEEPER_VERSION;
  recording.mode = record.rules.no_guess ? "no guess" : "";
  recording.played_at = record.played_at;
  return recording;
}

Text pace_text(const Review& review) {
  const std::optional<double> pace = review.bbbv_per_second();
  return pace ? say::bbbv_per_second(decimal_text(fmt::format("{:.2f}", *pace))) : Text{};
}

}  // namespace

Recording recording_of(const Game& game) {
  Recording recording = recorded(game.record(), game.record().steps);
  recording.won_by_other_rules = is_won_by_flags(game);
  return recording;
}

Recording replay_of(const Game& game) {
  return is_won_by_flags(game) ? recorded(game.record(), with_closing_clicks(game)) : recording_of(game);
}

Text figures_of(const Game& game) {
  const Review review = measure_game(replay_of(game));
  const Text bbbv = game.result() == Result::won ? text_of(review.bbbv) : say::part_of(review.bbbv_solved, review.bbbv);
  const Text efficiency = say::efficiency(fmt::format("{:.0f}", 100 * review.efficiency().value_or(0)));
  return joined({say::time_and_bbbv(seconds_of(game.record().time), bbbv), pace_text(review), efficiency});
}

}  // namespace minesweeper::play
