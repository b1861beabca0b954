// The pages that show the game in play: the game itself, the offer to resume it, and the question whether to give it
// up.

#include <algorithm>
#include <array>

#include "play/pages/page.hpp"
#include "play/widgets/board_panel.hpp"
#include "play/widgets/theme.hpp"
#include "play/words/phrases.hpp"

namespace minesweeper::play {
namespace {

std::string playing_face(const ActiveGame& active) {
  if (active.autoplay) {
    return "[o_o]";
  }
  return active.animation.kind() == Animation::Kind::flood ? "(O_O)" : "(^_^)";
}

std::string face_of(const ActiveGame& active) {
  const std::array<std::string, 3> by_result{playing_face(active), "\\(^o^)/", "(x_x)"};
  return by_result.at(static_cast<std::size_t>(active.game.result()));
}

std::vector<Shortcut> shortcuts_after(Result result) {
  std::vector<Shortcut> shortcuts;
  shortcuts.push_back({U'n', say::play_again()});
  shortcuts.push_back({U't', say::retry()});
  shortcuts.push_back({U'v', say::review()});
  shortcuts.push_back(result == Result::lost ? Shortcut{U'u', say::undo()} : Shortcut{U'm', say::menu()});
  shortcuts.push_back({U'q', say::close()});
  return shortcuts;
}

bool draws_figures(const ActiveGame& active) {
  return active.help.shows_figures() && active.viewport.has_room_for_figures();
}

Shortcut figures_shortcut(const ActiveGame& active) {
  return {U'%', draws_figures(active) ? say::bars() : say::figures()};
}

std::vector<Shortcut> shortcuts_in_play(const ActiveGame& active) {
  if (active.can_cancel()) {
    return {{keys::escape, say::cancel()}, {U'm', say::menu()}, {U'q', say::quit()}};
  }
  const Shortcut fourth = active.help.shows_risks() ? figures_shortcut(active) : Shortcut{U'b', say::bot()};
  return {{U'f', say::flag()}, {U'i', say::hint()}, {U'r', say::risk()}, fourth,
          {U'm', say::menu()}, {U'?', say::help()}, {U'q', say::quit()}};
}

std::vector<Shortcut> shortcuts_for(const ActiveGame& active) {
  return active.game.is_over() ? shortcuts_after(active.game.result()) : shortcuts_in_play(active);
}

std::vector<Shortcut> shortcuts_for(const Hint& hint) {
  std::vector<Shortcut> shortcuts{{U'i', say::next_step()}, {U'u', say::previous_step()}, {U'o', say::open_it()},
                                  {U'f', say::flag()},      {U'm', say::menu()},          {U'q', say::quit()}};
  if (hint.bookmark.is_at_end()) {
    shortcuts.front().label = say::open_it();
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return shortcut.key == U'o'; });
  }
  return shortcuts;
}

Text outcome_text(const ActiveGame& active) {
  if (active.verdict.is_pending()) {
    return say::judging();
  }
  return joined({active.outcome.remark, active.outcome.passages.empty() ? Text{} : say::press_for_why()});
}

std::optional<Millis> next_second_of(const Game& game) {
  constexpr Millis second{1000};
  return game.is_running() ? std::optional(second - game.record().time % second) : std::nullopt;
}

Caption end_caption(Result result, const Text& words) {
  const bool is_won = result == Result::won;
  const Phrase& headline = is_won ? say::won : say::lost;
  const Style& style = is_won ? theme::won : theme::lost;
  return {headline(), style, words};
}

Text how_to_begin(const Game& game) {
  const Text warning = game.record().layout ? Text{} : crowding_warning(game.record().rules);
  return game.has_begun() ? Text{} : joined({say::how_to_begin(), warning}, "\n");
}

class GamePage : public Page {
 public:
  explicit GamePage(Session& session) : session_(session), active_(session.active()) {
    bind_cursor(active_.viewport);
    bind_scrolling(active_.viewport);
    bind_commands();
  }

  void draw(Canvas& canvas) const override {
    const std::optional<Hint>& hint = active_.help.hint();
    BoardLayers layers(active_.game, active_.help.odds(), active_.animation);
    if (hint) {
      layers.mark(*hint);
    }
    layers.mark(active_.outcome);
    BoardPanel panel(canvas, active_.viewport);
    panel.draw_game(layers, face_of(active_));
    if (draws_figures(active_)) {
      panel.draw_figures(layers);
    }
    panel.draw_cursor();
    panel.draw_caption(caption());
    canvas.draw_shortcuts(shortcuts());
  }

  // A flag goes in at once. On an open square the right button may be half of a chord, and waits.
  bool push(const terminal::Click& click) override {
    const std::optional<Square> square = active_.viewport.square_at(click.point);
    return square && push_square(click.button, *square);
  }

  void click(const Gesture& click) override {
    if (!scroll_by_wheel(click.button, active_.viewport)) {
      click_board(click);
    }
  }

  void pass(Millis time) override {
    active_.game.pass(time);
    active_.animation.pass(time);
    if (active_.autoplay) {
      active_.autoplay->waited += time;
    }
  }

  void collect() override {
    session_.collect();
    if (active_.autoplay && !active_.deal.is_pending()) {
      run_autoplay();
    }
    collect_help();
  }

  [[nodiscard]] std::optional<Millis> next_change() const override {
    return active_.animation.kind() != Animation::Kind::none || active_.is_waiting() ? Animation::frame : next_beat();
  }

 private:
  void bind_commands() {
    bind(U" \n", [this] { act(opening_of(active_.viewport.cursor())); });
    bind(U"fF", [this] { act(flagging_of(active_.viewport.cursor())); });
    bind(U"s", [this] { toggle_sound(); });
    bind(U"n", [this] { session_.play_again(); });
    bind(U"m", [this] { session_.open_page(PageName::menu); });
    bind({keys::escape}, [this] { cancel_or_open_menu(); });
    bind(U"?", [this] { session_.open_page(PageName::how_to_play); });
    bind_help(U'i', [this] { advance_hint(); });
    bind(U"u", [this] { step_back(); });
    bind(U"o", [this] { play_hint(); });
    bind_help(U'r', [this] { active_.help.toggle_risks(); });
    bind_help(U'%', [this] { toggle_figures(); });
    bind_help(U'b', [this] { start_autoplay(); });
    bind_after_game(U't', [this] { session_.retry(); });
    bind_after_game(U'v', [this] { session_.open_page(PageName::review); });
  }

  /// The key works while there is anything to help with, and costs the game its best time.
  void bind_help(Key key, const std::function<void()>& handler) {
    bind({key}, [this, handler] {
      if (!active_.game.is_over() && !active_.game.view().is_cleared()) {
        active_.game.note_help();
        handler();
      }
    });
  }

  void bind_after_game(Key key, const std::function<void()>& handler) {
    bind({key}, [this, handler] {
      if (active_.game.is_over()) {
        handler();
      }
    });
  }

  bool push_square(terminal::Button button, Square square) {
    if (button == terminal::Button::left) {
      active_.viewport.point_at(square);
    }
    return button == terminal::Button::right && active_.game.view().is_covered(square);
  }

  void click_board(const Gesture& click) {
    if (const std::optional<Square> square = active_.viewport.square_at(click.pressed)) {
      click_square(click, *square);
    }
  }

  void click_square(const Gesture& click, Square square) {
    active_.viewport.point_at(square);
    const Action action = action_of(click.button, square);
    if (active_.viewport.square_at(click.released) == square) {
      act(action);
    } else {
      active_.game.count_click(action, square, Effect::cancelled);
    }
  }

  [[nodiscard]] Action action_of(terminal::Button button, Square square) const {
    if (button == terminal::Button::middle) {
      return Action::chord;
    }
    return button == terminal::Button::left ? opening_of(square) : flagging_of(square);
  }

  [[nodiscard]] Action opening_of(Square square) const {
    return active_.game.view().is_open(square) ? Action::chord : Action::open;
  }

  [[nodiscard]] Action flagging_of(Square square) const {
    return active_.game.view().is_flagged(square) ? Action::unflag : Action::flag;
  }

  void act(Action action) {
    const Square square = active_.viewport.cursor();
    if (action == Action::flag && active_.game.lacks_a_flag_for(square)) {
      session_.notify(say::out_of_flags());
    }
    session_.click(action, square);
  }

  void cancel_or_open_menu() {
    if (active_.can_cancel()) {
      active_.deal.cancel();
      active_.help.cancel();
    } else {
      session_.open_page(PageName::menu);
    }
  }

  void toggle_figures() {
    active_.help.toggle_figures();
    if (active_.help.shows_figures() && !active_.viewport.has_room_for_figures()) {
      session_.notify(say::no_room_for_figures());
    }
  }

  void toggle_sound() {
    Settings settings = session_.settings();
    settings.sound = !settings.sound;
    session_.change(settings);
    session_.notify(settings.sound ? say::sound_on() : say::sound_off());
  }

  /// The first time it marks the clues. Then it goes through the proof, and in the end it plays the move.
  void advance_hint() {
    if (active_.help.hint().value_or(Hint{}).bookmark.is_at_end()) {
      play_hint();
    } else {
      active_.help.advance_hint(active_.game.view(), active_.viewport.cursor(), session_.background());
      scroll_to_hint();
    }
  }

  void step_back() {
    if (active_.game.result() == Result::lost) {
      session_.undo_loss();
    } else {
      active_.help.rewind_hint();
      scroll_to_hint();
    }
  }

  void collect_help() {
    if (active_.help.update(active_.game.view(), session_.background())) {
      scroll_to_hint();
    }
  }

  void scroll_to_hint() {
    const Hint hint = active_.help.hint().value_or(Hint{});
    if (hint.bookmark.has_begun()) {
      scroll_to(hint.bookmark.passage().lights, hint.squares.front(), active_.viewport);
    } else {
      scroll_to({.clues = hint.clues}, active_.viewport.cursor(), active_.viewport);
    }
  }

  void play_hint() {
    if (const std::optional<Hint>& hint = active_.help.hint()) {
      play_move({Action::open, hint->squares});
    }
  }

  void start_autoplay() {
    active_.help.drop_hint();
    active_.autoplay.emplace(Autoplay{std::make_shared<BotPlayer>(active_.game.view())});
  }

  void run_autoplay() {
    ask_bot(*active_.autoplay);
    if (const std::optional<Move> move = active_.autoplay->move.take()) {
      active_.autoplay->waited = {};
      play_move(*move);
    }
  }

  void ask_bot(Autoplay& autoplay) {
    if (autoplay.waited >= Autoplay::pace && !autoplay.move.is_pending()) {
      const auto job = [player = autoplay.player, view = active_.game.view()] { return player->next(view); };
      autoplay.move.start(session_.background(), job);
    }
  }

  /// It lifts any flag from a square that it opens.
  void play_move(const Move& move) {
    active_.viewport.go_to(move.squares.front());
    for (const Square square : move.squares) {
      if (move.action == Action::open) {
        session_.play(Action::unflag, square);
      }
      session_.play(move.action, square);
    }
  }

  [[nodiscard]] Caption caption() const {
    const Text notices = session_.notices();
    if (active_.game.is_over()) {
      return end_caption(active_.game.result(), joined({outcome_text(active_), active_.figures, notices}, "\n"));
    }
    return {active_.help.headline(), theme::status, notices.empty() ? guidance() : notices};
  }

  [[nodiscard]] Text guidance() const {
    if (active_.autoplay) {
      return say::bot_is_playing();
    }
    return active_.deal.is_pending() ? say::finding_a_board() : advice();
  }

  [[nodiscard]] Text advice() const {
    const Text legend = draws_figures(active_) ? say::figures_legend() : say::risk_legend();
    const Text help = active_.help.words(active_.game.view(), active_.viewport.cursor(), legend);
    return help.empty() ? how_to_begin(active_.game) : help;
  }

  [[nodiscard]] std::vector<Shortcut> shortcuts() const {
    return active_.help.hint() ? shortcuts_for(*active_.help.hint()) : shortcuts_for(active_);
  }

  /// The bot's next move, or else the clock's next second.
  [[nodiscard]] std::optional<Millis> next_beat() const {
    if (active_.autoplay) {
      return std::max(Autoplay::pace - active_.autoplay->waited, Animation::frame);
    }
    return next_second_of(active_.game);
  }

  Session& session_;
  ActiveGame& active_;
};

void draw_question(Canvas& canvas, Session& session, const Text& question) {
  const ActiveGame& active = session.active();
  const Animation still;
  BoardPanel panel(canvas, active.viewport);
  panel.draw_game({active.game, active.help.odds(), still}, "(-_-)");
  panel.draw_caption({question, theme::face, session.notices()});
}

/// Shows a game that was left unfinished, and asks whether to resume it.
class ResumePage : public Page {
 public:
  explicit ResumePage(Session& session) : session_(session) {
    bind(U"\n ys", [this] { session_.open_page(PageName::game); });
    bind({U'n', keys::escape}, [this] { session_.postpone_offered_game(); });
    bind(U"d", [this] { session_.give_up_game(); });
  }

  void draw(Canvas& canvas) const override {
    draw_question(canvas, session_, say::unfinished_game());
    canvas.draw_shortcuts(
        {{keys::enter, say::resume()}, {U'n', say::postpone()}, {U'd', say::discard()}, {U'q', say::quit()}});
  }

 private:
  Session& session_;
};

/// Asks before a new game replaces one that is running. The board shows, so the clock runs on.
class GiveUpPage : public Page {
 public:
  explicit GiveUpPage(Session& session) : session_(session) {
    bind(U"ys", [this] { session_.give_up_game(); });
    bind(U"p", [this] { session_.postpone_game(); });
    bind({U'n', keys::escape}, [this] { session_.open_page(PageName::game); });
  }

  void draw(Canvas& canvas) const override {
    draw_question(canvas, session_, say::really_give_up());
    const Key yes = session_.language() == Language::spanish ? U's' : U'y';
    canvas.draw_shortcuts({{yes, say::give_up()}, {U'p', say::keep_for_later()}, {keys::escape, say::play_on()}});
  }

  void pass(Millis time) override { session_.active().game.pass(time); }
  [[nodiscard]] std::optional<Millis> next_change() const override { return next_second_of(session_.active().game); }

 private:
  Session& session_;
};

}  // namespace

std::unique_ptr<Page> give_up_page(Session& session) { return std::make_unique<GiveUpPage>(session); }

std::unique_ptr<Page> game_page(Session& session) { return std::make_unique<GamePage>(session); }

std::unique_ptr<Page> resume_page(Session& session) { return std::make_unique<ResumePage>(session); }

}  // namespace minesweeper::play
