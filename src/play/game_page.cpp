#include "play/game_page.hpp"

#include <array>

#include "play/hint_phrases.hpp"
#include "play/theme.hpp"

namespace minesweeper::play {
namespace {

constexpr int wheel_rows = 3;

std::string playing_face(const Table& table) {
  if (table.autopilot) {
    return "[o_o]";
  }
  return table.animation.kind() == Animation::Kind::flood ? "(O_O)" : "(^_^)";
}

std::string face_at(const Table& table) {
  const std::array<std::string, 3> by_result{playing_face(table), "\\(^o^)/", "(x_x)"};
  return by_result.at(static_cast<std::size_t>(table.game.result()));
}

std::vector<Shortcut> shortcuts_for(const Game& game) {
  if (game.is_over()) {
    return {{U'n', say::play_again()},
            {U't', say::retry()},
            {U'v', say::review()},
            {U'm', say::menu()},
            {U'q', say::close()}};
  }
  return {{U'f', say::flag()}, {U'i', say::hint()}, {U'r', say::risk()}, {U'b', say::bot()},
          {U'm', say::menu()}, {U'?', say::help()}, {U'q', say::quit()}};
}

Caption farewell(Result result, const Text& words) {
  const bool is_won = result == Result::won;
  const Phrase& headline = is_won ? say::won : say::lost;
  const Style& style = is_won ? theme::triumph : theme::disaster;
  return {headline(), style, words};
}

Text welcome_to(const Game& game) {
  const Text warning = game.record().layout ? Text{} : crowding_warning(game.record().rules);
  return game.has_begun() ? Text{} : joined({say::how_to_begin(), warning}, "\n");
}

}  // namespace

GamePage::GamePage(Session& session) : session_(session), table_(session.table()), assistance_(session) {
  bind_cursor();
  bind_scrolling(table_.viewport);
  bind_commands();
}

void GamePage::draw(Canvas& canvas) const {
  const Game& game = table_.game;
  Scene scene(game, table_.coach.odds(), table_.animation);
  scene.mark(table_.coach.hint());
  scene.mark(table_.outcome);
  BoardPanel panel(canvas, table_.viewport);
  canvas.draw_banner(title_of(game.record()), origin_of(game.record()));
  panel.draw_gauges(game, face_at(table_));
  panel.draw_board(game, scene);
  panel.draw_cursor();
  panel.draw_caption(caption());
  canvas.draw_shortcuts(shortcuts_for(game));
}

void GamePage::click(const terminal::Click& click) {
  using terminal::Button;
  const int rows =
      static_cast<int>(click.button == Button::wheel_down) - static_cast<int>(click.button == Button::wheel_up);
  if (rows != 0) {
    table_.viewport.scroll(rows * wheel_rows, 0);
  } else if (const std::optional<Square> square = table_.viewport.square_at(click.point)) {
    click_square(click.button, *square);
  }
}

void GamePage::pass(Millis time) {
  table_.game.pass(time);
  table_.animation.pass(time);
  assistance_.pass(time);
}

std::optional<Millis> GamePage::next_change() const {
  if (table_.animation.kind() != Animation::Kind::none) {
    return Animation::frame;
  }
  return table_.autopilot ? Autopilot::pace - table_.autopilot->waited : next_second();
}

void GamePage::bind_cursor() {
  const auto moving = [this](int rows, int columns) {
    return [=, this] {
      const Square cursor = table_.viewport.cursor();
      table_.viewport.go_to({cursor.row + rows, cursor.column + columns});
    };
  };
  bind(keys::up, moving(-1, 0));
  bind(keys::down, moving(1, 0));
  bind(keys::left, moving(0, -1));
  bind(keys::right, moving(0, 1));
  bind(keys::home, moving(0, -longest_side));
  bind(keys::end, moving(0, longest_side));
}

void GamePage::bind_commands() {
  bind(U" \n", [this] { open_or_chord(); });
  bind(U"fF", [this] { toggle_flag(); });
  bind(U'i', [this] { assistance_.hint(); });
  bind(U'r', [this] { assistance_.toggle_risks(); });
  bind(U'b', [this] { assistance_.start_bot(); });
  bind(U's', [this] { toggle_sound(); });
  bind(U'n', [this] { session_.play_again(); });
  bind(std::u32string{U'm', keys::escape}, [this] { session_.turn_to(PageName::menu); });
  bind(U'?', [this] { session_.turn_to(PageName::how_to_play); });
  when_over(U't', [this] { session_.retry(); });
  when_over(U'v', [this] { session_.turn_to(PageName::review); });
}

void GamePage::click_square(terminal::Button button, Square square) {
  table_.viewport.point_at(square);
  if (button == terminal::Button::middle) {
    session_.play(Action::chord, square);
  } else {
    press(button == terminal::Button::left ? U' ' : U'f');
  }
}

void GamePage::open_or_chord() {
  const Square square = table_.viewport.cursor();
  session_.play(table_.game.view().is_open(square) ? Action::chord : Action::open, square);
}

void GamePage::toggle_flag() {
  const Square square = table_.viewport.cursor();
  if (table_.game.lacks_a_flag_for(square)) {
    session_.remark(say::out_of_flags());
  }
  session_.play(table_.game.view().is_flagged(square) ? Action::unflag : Action::flag, square);
}

void GamePage::toggle_sound() {
  Settings settings = session_.settings();
  settings.sound = !settings.sound;
  session_.change(settings);
  session_.remark(settings.sound ? say::sound_on() : say::sound_off());
}

void GamePage::when_over(Key key, const std::function<void()>& deed) {
  bind(key, [this, deed] {
    if (table_.game.is_over()) {
      deed();
    }
  });
}

Caption GamePage::caption() const {
  const Text news = session_.news();
  if (table_.game.is_over()) {
    return farewell(table_.game.result(), joined({table_.outcome.words, news}, "\n"));
  }
  Caption advice;
  advice.words = news.empty() ? guidance() : news;
  return advice;
}

Text GamePage::guidance() const {
  if (table_.autopilot) {
    return say::bot_is_playing();
  }
  const Text help = table_.coach.words(table_.game.view(), table_.viewport.cursor());
  return help.empty() ? welcome_to(table_.game) : help;
}

std::optional<Millis> GamePage::next_second() const {
  constexpr Millis second{1000};
  return table_.game.is_running() ? std::optional(second - table_.game.record().time % second) : std::nullopt;
}

}  // namespace minesweeper::play
