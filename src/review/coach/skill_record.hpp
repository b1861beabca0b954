#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "review/coach/study.hpp"

namespace minesweeper {

/// How many files a command for the player to paste may name.
inline constexpr std::size_t most_files_named = 4;

struct MistakeTotal {
  int count = 0;
  int fatal = 0;
  int early = 0;
  /// In expected wins.
  double cost = 0;

  void add(const Moment& mistake);
};

struct SkillReport {
  Skill skill{};
  /// How often it was called for, the mistakes included.
  int met = 0;
  MistakeTotal mistakes{};
  /// How many of those times have a pause, and the median of them.
  int timed = 0;
  std::optional<std::int64_t> median_ms{};
  /// The first few that have such a mistake.
  std::vector<std::string> files{};
};

/// How one skill went. It keeps two positions, however many it is shown.
class SkillRecord {
 public:
  void add(const Moment& moment);
  void add_routine(const GameStudy& game);

  [[nodiscard]] SkillReport report() const;
  /// Of the mistakes with the shortest proof, the costliest; an early one only if there is no other.
  [[nodiscard]] const std::optional<Moment>& clearest_mistake() const { return clearest_mistake_; }
  /// Of the safe moves with the shortest proof, the slowest.
  [[nodiscard]] const std::optional<Moment>& clearest_pause() const { return clearest_pause_; }

 private:
  void add_file(const std::string& file);
  void add_pause(std::int64_t pause_ms);
  [[nodiscard]] std::int64_t median_pause() const;

  SkillReport totals_;
  /// How often each pause came, which takes less room than all of them.
  std::map<std::int64_t, int> pauses_;
  std::optional<Moment> clearest_mistake_;
  std::optional<Moment> clearest_pause_;
};

}  // namespace minesweeper
