#pragma once

#include <optional>

#include "play/host.hpp"
#include "play/storage.hpp"
#include "play/table.hpp"
#include "play/wish.hpp"

namespace minesweeper::play {

enum class PageName { game, offer, review, menu, best_times, how_to_play, about };

/// One run of the game: its games from first to last, and what is kept of them. The pages show it and act on it.
class Session {
 public:
  /// Offers the last unfinished game, or else begins the one wished for. Throws as `record_for` does.
  Session(Host& host, const Wish& wish);

  [[nodiscard]] Table& table() { return table_; }
  [[nodiscard]] Storage& storage() { return storage_; }
  [[nodiscard]] const Storage& storage() const { return storage_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Language language() const { return settings_.language.value_or(host_.language()); }
  [[nodiscard]] terminal::Extent window() const { return window_; }
  [[nodiscard]] PageName page() const { return page_; }
  /// What the player has not yet had the chance to read: a remark, and problems with files.
  [[nodiscard]] Text news() const;

  void turn_to(PageName page) { page_ = page; }
  void resize(terminal::Extent window);
  void change(const Settings& settings);
  void remark(const Text& text) { remark_ = text; }
  void clear_news();

  // The answers to the offer that are not to resume.
  void postpone_offered_game() { set_up(wished_); }
  void drop_offered_game() { begin(wished_); }

  // Each gives up the game in play.
  void play_again() { begin({.rules = rules_, .seed = host_.fresh_seed()}); }
  void play_by_settings();
  void play_daily() { begin(daily_record(host_.today())); }
  void retry() { begin(table_.game.retry()); }

  /// Does nothing if the game does not allow it.
  void play(Action action, Square square);
  /// Keeps a game that is unfinished, for the next run.
  void wind_up();

 private:
  void begin(const Record& record);
  void set_up(Record record);
  void show_effects(Square square, const std::vector<Opened>& opened);
  void show_effect(const Animation& animation, Sound sound);
  void animate(const Animation& animation);
  void follow_up();
  void retire();
  Text enter_win();

  Host& host_;
  Storage storage_;
  Settings settings_;
  Record wished_;
  /// Those of the next game.
  Rules rules_;
  terminal::Extent window_;
  Table table_;
  PageName page_ = PageName::game;
  /// The game in play is among the stored unfinished games.
  bool is_stored_ = false;
  Text remark_;
  std::size_t problems_read_ = 0;
};

}  // namespace minesweeper::play
