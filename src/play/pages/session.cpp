#include "play/pages/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/model/replay.hpp"
#include "play/words/phrases.hpp"

namespace minesweeper::play {
namespace {

Record dealt_record(const LaunchOptions& options, const Settings& settings, Platform& platform) {
  // A seed must give everyone the same board, whatever their settings.
  const Settings usual = options.seed ? Settings{} : settings;
  return {.rules = {options.level.value_or(usual.level), options.first_click, options.no_guess || usual.no_guess},
          .seed = options.seed.value_or(platform.fresh_seed()),
          .start = options.start};
}

Record requested_record(const LaunchOptions& options, const Settings& settings, Platform& platform) {
  if (options.daily) {
    return daily_record(platform.today());
  }
  Record record =
      options.layout ? record_of(*options.layout, options.start) : dealt_record(options, settings, platform);
  record.rules.flags_win = settings.flags_win;
  check({record.rules.level, FirstClick::unprotected, options.start.value_or(Square{})});
  return record;
}

std::optional<StoredGame> game_to_offer(const LaunchOptions& options, Storage& storage) {
  return options.names_a_board() ? std::nullopt : storage.games().unfinished_game();
}

std::string date_of(std::chrono::year_month_day day) {
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                     static_cast<unsigned>(day.day()));
}

Text best_time_text(Millis time, std::optional<Millis> best_before) {
  return time < best_before.value_or(Millis::max()) ? say::new_best_time()
                                                    : say::best_time_is(seconds_of(*best_before));
}

bool has_flooded(const std::vector<Opened>& opened) {
  return std::ranges::find(opened, 0, &Opened::number) != opened.end();
}

}  // namespace

Session::Session(Platform& platform, const LaunchOptions& options)
    : Desk(platform, options.language),
      requested_(requested_record(options, settings(), platform)),
      rules_(requested_.source == Source::seed ? requested_.rules : settings().rules()),
      active_({}, {}) {
  storage().best_times();  // So that a damaged file is reported before a best time is lost to it.
  storage().import_old_games();
  if (const auto unfinished = game_to_offer(options, storage())) {
    offer(*unfinished);
  } else {
    set_up(requested_);
  }
}

void Session::resize(terminal::Extent window) {
  set_window(window);
  active_.viewport.resize(window);
}

void Session::change(const Settings& changed) {
  if (changed.rules() != settings().rules()) {
    rules_ = changed.rules();
  }
  keep(changed);
}

void Session::postpone_game() {
  put_away(Status::unfinished);
  set_up(requested_);
}

void Session::give_up_game() {
  save_replay();
  put_away(Status::given_up);
  set_up(requested_);
}

void Session::play_by_settings() {
  rules_ = settings().rules();
  play_again();
}

void Session::undo_loss() {
  const Viewport viewport = active_.viewport;
  put_away(Status::lost);
  load(active_.game.practice());
  active_.viewport = viewport;
  notify(say::practice_begins());
}

void Session::play(Action action, Square square) {
  if (active_.game.allows(action, square) && !active_.deal.is_pending()) {
    deal_or_play(action, square);
  }
}

void Session::click(Action action, Square square) {
  if (active_.game.allows(action, square)) {
    play(action, square);
  } else {
    active_.game.count_click(action, square, Effect::wasted);
  }
}

void Session::collect() {
  if (const std::optional<Deal> dealt = active_.deal.take()) {
    lay(*dealt);
  }
  if (std::optional<Commentary> verdict = active_.verdict.take()) {
    active_.outcome = std::move(*verdict);
  }
}

void Session::save_progress() {
  if (active_.game.has_begun() && progress() != saved_) {
    save_game();
  }
}

void Session::close() {
  // A game that is only on offer may have gone on in another terminal.
  if (page_ != PageName::resume) {
    leave_game();
  }
  storage().close();
}

Session::Progress Session::progress() const {
  const Record& record = active_.game.record();
  return {record.steps.size(), record.time / std::chrono::seconds(1), record.helped};
}

void Session::offer(const StoredGame& game) {
  load(game.record);
  active_.entry = game.entry;
  active_.viewport.go_to(game.record.steps.back().square);
  page_ = PageName::resume;
}

void Session::request(const Record& record) {
  requested_ = record;
  if (active_.game.is_running()) {
    page_ = PageName::give_up;
  } else {
    leave_game();
    set_up(record);
  }
}

void Session::set_up(const Record& record) {
  load(record);
  active_.viewport.go_to(record.start.value_or(default_start(record.rules.level.size, FirstClick::opening)));
  if (record.start) {
    play(Action::open, *record.start);
  }
  animate({Animation::Kind::drawing_in, active_.viewport.cursor()});
}

void Session::load(const Record& record) {
  active_ = ActiveGame(record, window());
  saved_ = progress();
  page_ = PageName::game;
}

void Session::deal_or_play(Action action, Square square) {
  if (action == Action::open && !active_.game.record().layout) {
    deal(square);
  } else {
    play_allowed(action, square);
  }
}

// A given start holds even after a search that was cancelled, as the daily board must be everyone's.
void Session::deal(Square square) {
  const Record& record = active_.game.record();
  const auto job = [start = record.start.value_or(square), rules = record.rules, seed = record.seed] {
    return deal_around(start, rules, seed);
  };
  if (record.rules.no_guess) {
    active_.deal.start(platform(), job);
    collect();
  } else {
    lay(job());
  }
}

void Session::lay(const Deal& dealt) {
  if (dealt.no_guess != active_.game.record().rules.no_guess) {
    notify(say::may_need_guesses());
  }
  active_.game.lay(dealt);
  play(Action::open, dealt.start);
}

void Session::play_allowed(Action action, Square square) {
  show_effects(square, active_.game.play(action, square));
  if (active_.game.is_over()) {
    end_game();
  }
}

void Session::show_effects(Square square, const std::vector<Opened>& opened) {
  if (const std::optional<Square> mine = active_.game.board().exploded()) {
    show_effect({Animation::Kind::shockwave, *mine}, Sound::explosion);
  } else if (has_flooded(opened)) {
    show_effect({Animation::Kind::flood, square, opened}, Sound::ping);
  }
}

void Session::show_effect(const Animation& animation, Sound sound) {
  animate(animation);
  if (settings().sound) {
    platform().sound(sound);
  }
}

void Session::animate(const Animation& animation) {
  active_.animation = settings().animations ? animation : Animation();
}

void Session::end_game() {
  active_.help = {};
  active_.autoplay.reset();
  save_game();
  storage().games().remind();
  save_replay();
  active_.figures = figures_of(active_.game);
  if (active_.game.result() == Result::won) {
    active_.figures = joined({active_.figures, record_win()}, "\n");
  } else {
    const auto judge = [game = active_.game] { return annotate_step(game, game.record().steps.size() - 1); };
    active_.verdict.start(platform(), judge);
  }
}

Text Session::record_win() {
  const Record& record = active_.game.record();
  if (!may_earn_a_best_time()) {
    return say::no_best_time();
  }
  const auto best_before =
      storage().save(BestTime{record.rules, record.time, record.seed, date_of(platform().today())});
  return best_time_text(record.time, best_before);
}

// Best times can be older than the database, and their seeds have been seen too.
bool Session::may_earn_a_best_time() {
  const Record& record = active_.game.record();
  const auto has_its_seed = [&record](const BestTime& best) {
    return best.seed == record.seed && best.rules.level == record.rules.level;
  };
  return !record.helped && !record.seen && std::ranges::none_of(storage().best_times(), has_its_seed);
}

void Session::save_game() {
  const Entry before = active_.entry;
  active_.game.note_date(platform().now());
  if (storage().games().save(active_.game.record(), status_of(active_.game), active_.entry)) {
    learn_from_entry();
    tell_of_a_fork(before);
    saved_ = progress();
  }
}

void Session::learn_from_entry() {
  if (active_.entry.helped) {
    active_.game.note_help();
  }
  if (active_.entry.seen) {
    note_seen();
  }
}

// The end of a game has its own words for this.
void Session::note_seen() {
  if (!active_.game.record().seen && !active_.game.is_over()) {
    notify(say::seen_before());
  }
  active_.game.note_seen();
}

void Session::tell_of_a_fork(const Entry& before) {
  if (before.id != 0 && before.id != active_.entry.id) {
    notify(say::went_on_elsewhere());
  }
}

void Session::leave_game() {
  if (active_.game.is_running()) {
    save_replay();
  }
  put_away(status_of(active_.game));
}

// A game is dated by its first save. Until then there is nothing to keep.
void Session::put_away(Status status) {
  if (active_.game.record().played_at || active_.entry.id != 0) {
    storage().games().put_away(active_.game.record(), status, active_.entry);
  }
}

// Practice must not replace the loss that it follows.
void Session::save_replay() {
  if (!active_.game.record().practice) {
    storage().save_replay(active_.game);
  }
}

}  // namespace minesweeper::play
