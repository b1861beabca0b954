#include "review/coach/coach.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>

namespace minesweeper {
namespace {

constexpr std::size_t most_advice = 3;
constexpr int least_pauses = 5;
/// A pattern is slow beyond so many times the routine pause.
constexpr int slowness = 2;

std::string routine_skill() { return text::name_of(SkillKind::one_number); }

/// One with mistakes is advised for those.
bool is_flawless_pattern(const SkillReport& record) { return record.skill.pattern && record.mistakes.count == 0; }

bool is_slow(const SkillReport& record, std::int64_t routine_ms) {
  return is_flawless_pattern(record) && record.timed >= least_pauses && *record.median_ms / slowness > routine_ms;
}

}  // namespace

MistakeTotal CoachReport::all_mistakes() const {
  MistakeTotal all;
  for (const MistakeTotal& total : mistakes) {
    all = {all.count + total.count, all.fatal + total.fatal, all.early + total.early, all.cost + total.cost};
  }
  return all;
}

Coach::Coach(CoachOptions options)
    : is_complete_(options.is_complete), is_one_player_(options.is_one_player || options.is_complete) {
  totals_.skips_repeats = options.skips_repeats;
  skills_.try_emplace(routine_skill());
}

void Coach::add(const GameStudy& game) {
  if (!note_if_repeat(game) || !totals_.skips_repeats) {
    count(game);
  }
}

bool Coach::note_if_repeat(const GameStudy& game) {
  if (is_complete_ || identities_.insert(game.identity).second) {
    return false;
  }
  ++totals_.repeats;
  totals_.repeated_game = game.name;
  return true;
}

void Coach::count(const GameStudy& game) {
  ++totals_.games;
  totals_.wins += static_cast<int>(game.is_won);
  totals_.helped_games += static_cast<int>(game.was_helped);
  totals_.variant_games += static_cast<int>(game.is_variant);
  totals_.untimed_games += static_cast<int>(!game.pace.time_ms);
  totals_.unjudged_guesses += game.unjudged_guesses;
  totals_.unexamined_moves += game.unexamined_moves;
  if (!game.player.empty()) {
    ++totals_.players[game.player];
  }
  levels_[{game.level.size.area(), game.level.mines, game.level.size.rows}].add(game);
  skills_.at(routine_skill()).add_routine(game);
  for (const Moment& moment : game.moments) {
    count(moment);
  }
}

void Coach::count(const Moment& moment) {
  skills_[moment.skill.name()].add(moment);
  if (moment.mistake) {
    totals_.mistakes.at(static_cast<std::size_t>(moment.mistake->verdict)).add(moment);
  }
}

CoachReport Coach::report() const {
  CoachReport report = totals_;
  report.sampling = sampling();
  for (const auto& [key, level] : levels_) {
    report.levels.push_back(level.report(report.sampling));
  }
  report.skills = skills_met();
  report.routine_ms = skills_.at(routine_skill()).report().median_ms;
  report.practice = practice(report.routine_ms);
  return report;
}

Sampling Coach::sampling() const {
  const bool has_several_players = totals_.players.size() > 1 && !is_one_player_;
  return has_several_players ? Sampling::several_players : sampling_of_one_player();
}

Sampling Coach::sampling_of_one_player() const {
  if (is_complete_) {
    return Sampling::complete;
  }
  return is_nearly_all_wins(totals_.wins, totals_.games) ? Sampling::nearly_all_wins : Sampling::unknown;
}

std::vector<SkillReport> Coach::skills_met() const {
  std::vector<SkillReport> skills;
  skills.reserve(skills_.size());
  for (const auto& [name, record] : skills_) {
    skills.push_back(record.report());
  }
  std::erase_if(skills, [](const SkillReport& record) { return record.met == 0; });
  std::ranges::stable_sort(skills, std::greater(), &SkillReport::met);
  return skills;
}

std::vector<Practice> Coach::costly_skills() const {
  std::vector<Practice> costly;
  for (const auto& [name, record] : skills_) {
    if (record.clearest_mistake()) {
      costly.push_back({record.report(), *record.clearest_mistake()});
    }
  }
  std::ranges::stable_sort(costly, std::greater(), [](const Practice& item) { return item.record.mistakes.cost; });
  return costly;
}

std::vector<Practice> Coach::slow_patterns(std::int64_t routine_ms) const {
  std::vector<Practice> slow;
  for (const auto& [name, record] : skills_) {
    if (is_slow(record.report(), routine_ms)) {
      slow.push_back({record.report(), *record.clearest_pause()});
    }
  }
  const auto time_lost = [routine_ms](const Practice& item) {
    return item.record.timed * static_cast<double>(*item.record.median_ms - routine_ms);
  };
  std::ranges::stable_sort(slow, std::greater(), time_lost);
  return slow;
}

std::vector<Practice> Coach::practice(std::optional<std::int64_t> routine_ms) const {
  std::vector<Practice> advice = costly_skills();
  if (routine_ms) {
    std::ranges::move(slow_patterns(*routine_ms), std::back_inserter(advice));
  }
  advice.erase(advice.begin() + static_cast<std::ptrdiff_t>(std::min(advice.size(), most_advice)), advice.end());
  return advice;
}

}  // namespace minesweeper
