#pragma once
// One report on many games. `study_game` may run on any thread. `Coach::add` then takes the studies in order, and keeps
// only a `LevelRecord` for each level and a `SkillRecord` for each skill. `Coach::report` says no more than those show:
// its `Sampling` decides whether there are win rates and trends. The advice is the skills whose mistakes cost most,
// and after them the patterns that lose most time.

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "review/coach/level_record.hpp"
#include "review/coach/skill_record.hpp"

namespace minesweeper {

struct CoachOptions {
  /// Whether the games are all that the player played, and not some that were chosen to be kept.
  bool is_complete = false;
  /// Whether a game with the layout and the moves of an earlier one is left out. A complete source has no repeats.
  bool skips_repeats = false;
  /// Whether all the names in the games are known to be one player's.
  bool is_one_player = false;
};

/// Something to practise. It is for slowness if its example is no mistake.
struct Practice {
  SkillReport record;
  Moment example;
};

struct CoachReport {
  int games = 0;
  int wins = 0;
  Sampling sampling = Sampling::unknown;
  /// The games of each player who is named. The names are untrusted.
  std::map<std::string, int> players{};
  /// Smallest first.
  std::vector<LevelReport> levels{};
  /// By Verdict.
  std::array<MistakeTotal, mistake_verdicts.size()> mistakes{};
  /// The most often met first.
  std::vector<SkillReport> skills{};
  /// The median pause where single numbers were enough.
  std::optional<std::int64_t> routine_ms{};
  /// At most three, the costliest first.
  std::vector<Practice> practice{};

  int repeats = 0;
  /// The name of the last of them.
  std::string repeated_game{};
  bool skips_repeats = false;
  int helped_games = 0;
  int variant_games = 0;
  int untimed_games = 0;
  int unjudged_guesses = 0;
  int unexamined_moves = 0;
  /// For the caller to fill in: how many files could not be read, and whether it stopped early.
  int bad_files = 0;
  bool is_partial = false;

  [[nodiscard]] const MistakeTotal& total_of(Verdict verdict) const {
    return mistakes.at(static_cast<std::size_t>(verdict));
  }
  [[nodiscard]] MistakeTotal all_mistakes() const;
};

class Coach {
 public:
  explicit Coach(CoachOptions options = {});

  void add(const GameStudy& game);
  [[nodiscard]] CoachReport report() const;

 private:
  bool note_if_repeat(const GameStudy& game);
  void count(const GameStudy& game);
  void count(const Moment& moment);
  [[nodiscard]] Sampling sampling() const;
  [[nodiscard]] Sampling sampling_of_one_player() const;
  [[nodiscard]] std::vector<SkillReport> skills_met() const;
  [[nodiscard]] std::vector<Practice> costly_skills() const;
  [[nodiscard]] std::vector<Practice> slow_patterns(std::int64_t routine_ms) const;
  [[nodiscard]] std::vector<Practice> practice(std::optional<std::int64_t> routine_ms) const;

  bool is_complete_;
  bool is_one_player_;
  CoachReport totals_;
  std::set<std::uint64_t> identities_;
  /// By area, mines and rows.
  std::map<std::tuple<int, int, int>, LevelRecord> levels_;
  std::map<std::string, SkillRecord> skills_;
};

}  // namespace minesweeper
