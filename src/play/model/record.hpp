#pragma once
// The plain values that describe a game, and their names on the screen.

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "minesweeper/domain/deal.hpp"
#include "minesweeper/domain/layout.hpp"
#include "minesweeper/domain/move.hpp"
#include "play/words/text.hpp"

namespace minesweeper::play {

/// The kind of game. Times are compared only between games with the same rules.
struct Rules {
  Level level = beginner;
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  /// Flagging exactly all the mines wins too.
  bool flags_win = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

inline constexpr Level wide{{14, 18}, 40};
inline constexpr std::array named_levels{beginner, wide, intermediate, expert};

/// The setup for a first click on `start`, with the strongest promise, up to the rules' own, that the mines leave room
/// for.
Setup setup_at(const Rules& rules, Square start);

/// Tells the player if the first click cannot keep the rules' promise on every square.
Text crowding_warning(const Rules& rules);

/// "Expert", or "Custom".
Text level_name(const Level& level);
/// "Expert · no guessing", or "12×20, 50 mines".
Text text_of(const Rules& rules);

/// What the menu sets.
struct Settings {
  Level level = beginner;
  bool no_guess = false;
  bool flags_win = false;
  bool animations = true;
  bool sound = false;
  /// Nothing for the locale's.
  std::optional<Language> language{};

  [[nodiscard]] Rules rules() const { return {.level = level, .no_guess = no_guess, .flags_win = flags_win}; }

  friend bool operator==(const Settings&, const Settings&) = default;
};

using Millis = std::chrono::milliseconds;

/// A century: far more than any game, and far less than overflows.
inline constexpr Millis longest_time{3'155'760'000'000};

constexpr bool opens_squares(Action action) { return action == Action::open || action == Action::chord; }

/// What came of a click or a key. A wasted one changed nothing, and a cancelled one was let go off its square. Both
/// count against efficiency.
enum class Effect { played, wasted, cancelled };
constexpr auto names_of(Effect) { return text::names("played", "wasted", "cancelled"); }

/// One action on one square, with the time on the clock.
struct Step {
  Action action = Action::open;
  Square square{};
  Millis at{};
  Effect effect = Effect::played;

  friend bool operator==(const Step&, const Step&) = default;
};

/// Where a board comes from.
enum class Source { seed, daily, file };
constexpr auto names_of(Source) { return text::names("seed", "daily", "file"); }

/// All that is needed to begin a game, or to go on with it.
struct Record {
  Rules rules{};
  Source source = Source::seed;
  std::uint64_t seed = 0;
  /// A square that is opened for the player, before the clock starts.
  std::optional<Square> start{};
  /// Nothing until the first click, unless the board was given.
  std::optional<Layout> layout{};
  std::vector<Step> steps{};
  Millis time{};
  /// A hint, the risks or the bot were used.
  bool helped = false;
  /// The player could know the board.
  bool seen = false;
  /// It goes on from a lost game, whose fatal move was undone.
  bool practice = false;
  /// When the first square was opened, if that is known.
  std::optional<std::chrono::sys_seconds> played_at{};

  friend bool operator==(const Record&, const Record&) = default;
};

/// The one board of a day. Its seed is the date, as in 20250131.
Record daily_record(std::chrono::year_month_day day);

/// A given layout, to be played as it is.
Record record_of(const Layout& layout, std::optional<Square> start);

/// "Expert", "Daily 2025-01-31 · practice".
Text title_of(const Record& record);
/// "seed 42"
Text origin_of(const Record& record);

}  // namespace minesweeper::play
