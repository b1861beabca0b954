#include "play/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "minesweeper/domain/bbbv.hpp"
#include "play/phrases.hpp"

namespace minesweeper::play {
namespace {

std::string date_of(std::chrono::year_month_day day) {
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                     static_cast<unsigned>(day.day()));
}

Text standing_of(Millis time, std::optional<Millis> best_before) {
  return time < best_before.value_or(Millis::max()) ? say::new_best_time()
                                                    : say::best_time_is(seconds_of(*best_before));
}

bool has_flooded(const std::vector<Opened>& opened) {
  return std::ranges::find(opened, 0, &Opened::number) != opened.end();
}

}  // namespace

Session::Session(Host& host, const Wish& wish)
    : host_(host),
      storage_(host),
      settings_(storage_.settings()),
      wished_(record_for(wish, settings_, host)),
      rules_(wished_.source == Source::seed ? wished_.rules : settings_.rules()),
      table_({}, {}) {
  storage_.best_times();  // So that a damaged file is reported before a best time is lost to it.
  if (const std::optional<Record> unfinished = storage_.unfinished_game()) {
    table_ = Table(*unfinished, window_);
    table_.viewport.go_to(unfinished->steps.back().square);
    is_stored_ = true;
    page_ = PageName::offer;
  } else {
    set_up(wished_);
  }
}

Text Session::news() const {
  std::vector<Text> news(storage_.problems().begin() + static_cast<std::ptrdiff_t>(problems_read_),
                         storage_.problems().end());
  news.push_back(remark_);
  return joined(news);
}

void Session::resize(terminal::Extent window) {
  window_ = window;
  table_.viewport.resize(window);
}

void Session::change(const Settings& settings) {
  if (settings.rules() != settings_.rules()) {
    rules_ = settings.rules();
  }
  settings_ = settings;
  storage_.keep(settings);
}

void Session::clear_news() {
  remark_ = {};
  problems_read_ = storage_.problems().size();
}

void Session::play_by_settings() {
  rules_ = settings_.rules();
  play_again();
}

void Session::play(Action action, Square square) {
  Game& game = table_.game;
  if (!game.allows(action, square)) {
    return;
  }
  const bool promised_no_guess = game.record().rules.no_guess;
  show_effects(square, game.play(action, square));
  if (game.record().rules.no_guess != promised_no_guess) {
    remark(say::may_need_guesses());
  }
  follow_up();
}

void Session::wind_up() {
  if (page_ != PageName::offer && table_.game.is_running()) {
    storage_.keep_unfinished(table_.game.record());
    storage_.keep_replay(table_.game.record());
  }
}

void Session::begin(const Record& record) {
  if (table_.game.is_running()) {
    retire();
  }
  set_up(record);
}

void Session::set_up(Record record) {
  record.id = host_.fresh_seed();
  table_ = Table(record, window_);
  is_stored_ = false;
  page_ = PageName::game;
  table_.viewport.go_to(record.start.value_or(default_start(record.rules.level.size, FirstClick::opening)));
  if (record.start) {
    play(Action::open, *record.start);
  }
  animate(Animation::drawing_in(table_.viewport.cursor()));
}

void Session::show_effects(Square square, const std::vector<Opened>& opened) {
  if (const std::optional<Square> mine = table_.game.board().exploded()) {
    show_effect(Animation::shockwave(*mine), Sound::explosion);
  } else if (has_flooded(opened)) {
    show_effect(Animation::flood(square, opened), Sound::ping);
  }
}

void Session::show_effect(const Animation& animation, Sound sound) {
  animate(animation);
  if (settings_.sound) {
    host_.sound(sound);
  }
}

void Session::animate(const Animation& animation) { table_.animation = settings_.animations ? animation : Animation(); }

void Session::follow_up() {
  const Game& game = table_.game;
  if (!game.is_over()) {
    table_.coach.follow(game.view());
    return;
  }
  table_.coach = {};
  table_.autopilot.reset();
  retire();
  table_.outcome = game.result() == Result::won ? Opinion{enter_win()} : opinion_of_loss(game.record());
}

void Session::retire() {
  storage_.keep_replay(table_.game.record());
  if (is_stored_) {
    storage_.forget_unfinished(table_.game.record());
  }
}

Text Session::enter_win() {
  const Record& record = table_.game.record();
  const Text figures = say::cleared_in(seconds_of(record.time), bbbv(table_.game.board().layout()));
  if (record.helped) {
    return joined({figures, say::no_best_time()}, "\n");
  }
  const auto best_before = storage_.keep(BestTime{record.rules, record.time, record.seed, date_of(host_.today())});
  return joined({figures, standing_of(record.time, best_before)}, "\n");
}

}  // namespace minesweeper::play
