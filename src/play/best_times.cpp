#include "play/best_times.hpp"

#include <algorithm>

namespace minesweeper::play {

std::optional<Millis> enter(BestTimes& times, const BestTime& time) {
  const auto rival = std::ranges::find(times, time.rules, &BestTime::rules);
  if (rival == times.end()) {
    const auto mines_of = [](const BestTime& entry) { return entry.rules.level.mines; };
    times.insert(std::ranges::upper_bound(times, mines_of(time), {}, mines_of), time);
    return std::nullopt;
  }
  const Millis before = rival->time;
  if (time.time < before) {
    *rival = time;
  }
  return before;
}

}  // namespace minesweeper::play
