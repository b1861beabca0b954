#include "formats/mouse.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace minesweeper {
namespace {

/// Flags act when a button goes down; openings and chords when it comes up, wherever the mouse is by then.
class Mouse {
 public:
  Mouse(Layout layout, const MouseTrack& track)
      : board_(std::move(layout), FloodRule::stops_at_flags),
        track_{{}, track.square_pixels, track.marks},
        marks_(track.marks) {}

  [[nodiscard]] bool is_done() const { return board_.is_over(); }

  void follow(const MouseEvent& event) {
    event_ = event;
    act(event.action);
  }

  Recording finish() {
    const std::int64_t zero = first_opening_.value_or(event_.time_ms);
    // Real clocks step back now and then.
    const std::int64_t time_ms = std::max<std::int64_t>(event_.time_ms - zero, 0);
    std::ranges::for_each(moves_, [zero](RecordedMove& move) { move.time_ms -= zero; });
    std::ranges::for_each(track_.events, [zero](MouseEvent& event) { event.time_ms -= zero; });
    return {board_.layout(),  FloodRule::stops_at_flags, std::move(moves_), time_ms, clicks_, {}, {}, {},
            std::move(track_)};
  }

 private:
  void act(MouseAction action) {
    static constexpr std::array by_action{&Mouse::wander,         &Mouse::press_left,    &Mouse::release_left,
                                          &Mouse::press_right,    &Mouse::release_right, &Mouse::press_middle,
                                          &Mouse::release_middle, &Mouse::press_shifted, &Mouse::switch_marks,
                                          &Mouse::flag_early,     &Mouse::press_both,    &Mouse::flip_left,
                                          &Mouse::flip_right,     &Mouse::flip_middle};
    if (action < MouseAction::early_flag) {
      track_.events.push_back({action, event_.time_ms, event_.x, event_.y});
    }
    (this->*by_action.at(static_cast<std::size_t>(action)))();
  }

  void wander() {}

  void press_left() {
    left_ = true;
    spent_ = false;
    shift_ = false;
  }

  void press_shifted() {
    press_left();
    shift_ = true;
  }

  void release_left() {
    if (is_chording()) {
      on_board(&Mouse::chord);
    } else if (!spent_) {
      on_board(&Mouse::open);
    }
    left_ = spent_ = shift_ = false;
  }

  void press_right() {
    right_ = true;
    if (!left_) {
      on_board(&Mouse::mark);
    }
  }

  void release_right() {
    if (left_ && right_) {
      on_board(&Mouse::chord);
      spent_ = true;
    }
    right_ = idle_right_ = false;
  }

  void press_middle() { middle_ = true; }

  void release_middle() {
    middle_ = false;
    on_board(&Mouse::chord);
  }

  void switch_marks() { marks_ = !marks_; }

  // The rest stand for other actions, which are what the track keeps.

  void flag_early() {
    act(MouseAction::right_down);
    act(MouseAction::right_up);
  }

  void press_both() {
    if (!left_) {
      act(MouseAction::left_down);
    }
    if (!right_) {
      act(MouseAction::right_down);
    }
  }

  void flip_left() { act(left_ ? MouseAction::left_up : MouseAction::left_down); }
  void flip_right() { act(right_ ? MouseAction::right_up : MouseAction::right_down); }
  void flip_middle() { act(middle_ ? MouseAction::middle_up : MouseAction::middle_down); }

  [[nodiscard]] bool is_chording() const { return right_ || shift_; }

  [[nodiscard]] bool spans(std::int64_t pixel, int squares) const {
    return pixel >= 0 && pixel / track_.square_pixels < squares;
  }

  void on_board(void (Mouse::*click)(Square)) {
    if (spans(event_.y, board_.size().rows) && spans(event_.x, board_.size().columns)) {
      (this->*click)(
          {static_cast<int>(event_.y / track_.square_pixels), static_cast<int>(event_.x / track_.square_pixels)});
    }
  }

  void open(Square square) {
    ++clicks_.left;
    if (board_.view().is_blank(square)) {
      first_opening_ = first_opening_.value_or(event_.time_ms);
      play(Action::open, square);
    }
  }

  void chord(Square square) {
    ++clicks_.chord;
    clicks_.right -= static_cast<int>(std::exchange(idle_right_, false));
    if (!board_.chord_targets(square).empty()) {
      play(Action::chord, square);
    }
  }

  void mark(Square square) {
    ++clicks_.right;
    idle_right_ = board_.view().is_open(square);
    if (board_.view().is_flagged(square)) {
      lift_flag(square);
    } else if (!idle_right_) {
      mark_blank(square);
    }
  }

  void lift_flag(Square square) {
    play(Action::unflag, square);
    if (marks_) {
      questioned_.insert(square);
    }
  }

  void mark_blank(Square square) {
    if (questioned_.erase(square) == 0) {
      play(Action::flag, square);
    }
  }

  void play(Action action, Square square) {
    moves_.push_back({action, square, event_.time_ms});
    board_.apply(moves_.back().move());
  }

  Board board_;
  MouseTrack track_;
  std::vector<RecordedMove> moves_;
  Clicks clicks_;
  /// The board knows these as blank: a question mark only costs one more right click.
  std::set<Square> questioned_;
  MouseEvent event_;
  std::optional<std::int64_t> first_opening_;
  bool marks_;
  bool left_ = false;
  bool right_ = false;
  bool middle_ = false;
  bool shift_ = false;
  /// The left button is still down after a chord, and opens nothing when it comes up.
  bool spent_ = false;
  /// The right button went down on an open square. If a chord follows, that was half of it and no click of its own.
  bool idle_right_ = false;
};

/// Clicks on a board whose floods stop at flags, so that it keeps up with the game's own board.
class Clicker {
 public:
  explicit Clicker(const Recording& game)
      : original_(game.layout, game.rule), copy_(game.layout, FloodRule::stops_at_flags) {}

  void repeat(const RecordedMove& move) {
    click(move);
    for (const Opened& opened : original_.apply(move.move())) {
      catch_up(opened.square, move.time_ms);
    }
  }

  MouseTrack finish() { return std::move(track_); }

 private:
  void catch_up(Square square, std::int64_t time_ms) {
    if (copy_.view().is_covered(square)) {
      click({Action::unflag, square, time_ms});
      click({Action::open, square, time_ms});
    }
  }

  /// A right click switches a flag, so it must not be made for what is already so.
  [[nodiscard]] bool is_needless(const RecordedMove& move) const {
    return copy_.is_over() || move.action == (copy_.view().is_flagged(move.square) ? Action::flag : Action::unflag);
  }

  void click(const RecordedMove& move) {
    static constexpr std::array<std::array<MouseAction, 2>, 4> by_action{
        {{MouseAction::left_down, MouseAction::left_up},
         {MouseAction::right_down, MouseAction::right_up},
         {MouseAction::right_down, MouseAction::right_up},
         {MouseAction::middle_down, MouseAction::middle_up}}};
    if (is_needless(move)) {
      return;
    }
    for (const MouseAction action : by_action.at(static_cast<std::size_t>(move.action))) {
      track_.events.push_back(event_at(action, move.square, track_.square_pixels, move.time_ms));
    }
    copy_.apply(move.move());
  }

  Board original_;
  Board copy_;
  MouseTrack track_;
};

}  // namespace

Recording replay_mouse(Layout layout, const MouseTrack& track) {
  Mouse mouse(std::move(layout), track);
  for (auto event = track.events.begin(); event != track.events.end() && !mouse.is_done(); ++event) {
    mouse.follow(*event);
  }
  return mouse.finish();
}

MouseTrack track_of_moves(const Recording& game) {
  Clicker clicker(game);
  for (const RecordedMove& move : game.moves) {
    clicker.repeat(move);
  }
  return clicker.finish();
}

MouseEvent event_at(MouseAction action, Square square, int square_pixels, std::int64_t time_ms) {
  const auto centre = [square_pixels](int index) { return std::int64_t{index} * square_pixels + square_pixels / 2; };
  return {action, time_ms, centre(square.column), centre(square.row)};
}

std::string mode_numbered(int mode, const FileFault& fault) {
  constexpr std::array<std::string_view, 11> names{"",
                                                   "upk",
                                                   "assisted",
                                                   "density",
                                                   "win7",
                                                   "no guess",
                                                   "strong no guess",
                                                   "weak no guess",
                                                   "quasi no guess",
                                                   "strong guessable",
                                                   "weak guessable"};
  constexpr int last_recursive_mode = 16;
  if (mode >= std::ssize(names)) {
    fault.raise("mode " + std::to_string(mode) +
                (mode <= last_recursive_mode ? ", with recursive chords or flags," : "") + " is not supported");
  }
  return std::string(names.at(mode));
}

}  // namespace minesweeper
