#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "play/model/annotation.hpp"
#include "play/model/game.hpp"
#include "play/model/hints.hpp"
#include "play/pages/desk.hpp"
#include "play/widgets/animation.hpp"
#include "play/widgets/viewport.hpp"

namespace minesweeper::play {

/// What the command line asks of the first game. The settings supply the rest.
struct LaunchOptions {
  std::optional<Level> level{};
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  std::optional<std::uint64_t> seed{};
  std::optional<Square> start{};
  std::optional<Layout> layout{};
  bool daily = false;
  std::optional<Language> language{};

  /// They ask for one board, and no other game will do.
  [[nodiscard]] bool names_a_board() const { return seed || layout || daily; }
};

/// The bot, while it plays in the player's place.
struct Autoplay {
  static constexpr Millis pace{120};

  /// Only its jobs use it, one at a time.
  std::shared_ptr<BotPlayer> player;
  Task<Move> move{};
  Millis waited{};
};

/// One game, with all that is on show around it.
struct ActiveGame {
  ActiveGame(Record record, terminal::Extent window) : game(std::move(record)), viewport(game.view().size(), window) {}

  /// A result is on its way.
  [[nodiscard]] bool is_waiting() const { return can_cancel() || verdict.is_pending(); }
  [[nodiscard]] bool can_cancel() const { return deal.is_pending() || help.is_working(); }

  Game game;
  Entry entry;
  Task<Deal> deal;
  Viewport viewport;
  HintOverlay help;
  Animation animation;
  std::optional<Autoplay> autoplay;
  /// What is said once the game is over.
  Task<Commentary> verdict;
  Commentary outcome;
  Text figures;
};

enum class PageName { game, resume, give_up, review, menu, best_times, how_to_play, about };

/// One run of the game: its games from first to last, and what is kept of them. The pages show it and act on it.
class Session : public Desk {
 public:
  /// Offers the last unfinished game, unless the options name a board, or else begins the one in the options. Throws
  /// RuleError if their start is off the board.
  Session(Platform& platform, const LaunchOptions& options);

  [[nodiscard]] ActiveGame& active() { return active_; }
  [[nodiscard]] Background& background() { return platform(); }
  [[nodiscard]] PageName page() const { return page_; }
  [[nodiscard]] PageName previous_page() const { return previous_page_; }

  void open_page(PageName page) { previous_page_ = std::exchange(page_, page); }
  void resize(terminal::Extent window);
  void change(const Settings& changed);

  // The answers to the offer, and to the question whether to give up, that start the requested game.
  void postpone_offered_game() { set_up(requested_); }
  void postpone_game();
  void give_up_game();

  // Each asks first, if a game is running.
  void play_again() { request({.rules = rules_, .seed = platform().fresh_seed()}); }
  void play_by_settings();
  void play_daily() { request(daily_record(platform().today())); }
  void retry() { request(active_.game.retry()); }
  /// Goes on from a lost game, as a game of its own.
  void undo_loss();

  /// Does nothing if the game does not allow it, or while its board is sought.
  void play(Action action, Square square);
  /// The same for the player's own click or key, which counts even if it does nothing.
  void click(Action action, Square square);
  /// Takes the results that have arrived from the background.
  void collect();
  /// Call it after each event. It writes only if there is something new.
  void save_progress();
  /// Call it however the run ends.
  void close();

 private:
  /// What is worth a save: the steps, whole seconds, and help.
  using Progress = std::tuple<std::size_t, std::int64_t, bool>;

  [[nodiscard]] Progress progress() const;
  void offer(const StoredGame& game);
  void request(const Record& record);
  void set_up(const Record& record);
  void load(const Record& record);
  void deal_or_play(Action action, Square square);
  void deal(Square square);
  void lay(const Deal& dealt);
  void play_allowed(Action action, Square square);
  void show_effects(Square square, const std::vector<Opened>& opened);
  void show_effect(const Animation& animation, Sound sound);
  void animate(const Animation& animation);
  void end_game();
  Text record_win();
  bool may_earn_a_best_time();
  void save_game();
  void learn_from_entry();
  void note_seen();
  void tell_of_a_fork(const Entry& before);
  void leave_game();
  /// The last save of the game in play.
  void put_away(Status status);
  void save_replay();

  /// The game that the launch options ask for, and later the one that waits for an answer.
  Record requested_;
  /// Those of the next game.
  Rules rules_;
  ActiveGame active_;
  PageName page_ = PageName::game;
  PageName previous_page_ = PageName::game;
  Progress saved_;
};

}  // namespace minesweeper::play
