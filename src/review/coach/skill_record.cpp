#include "review/coach/skill_record.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

namespace minesweeper {
namespace {

auto merit_as_example(const Moment& moment) {
  const int effort = moment.proof.empty() ? INT_MAX : effort_of(moment.proof);
  return std::tuple(!moment.is_early(), -effort, moment.cost, moment.pause_ms.value_or(0));
}

void keep_better_example(std::optional<Moment>& kept, const Moment& moment) {
  if (!kept || merit_as_example(moment) > merit_as_example(*kept)) {
    kept = moment;
  }
}

}  // namespace

void MistakeTotal::add(const Moment& mistake) {
  ++count;
  fatal += static_cast<int>(mistake.was_fatal);
  early += static_cast<int>(mistake.is_early());
  cost += mistake.cost;
}

void SkillRecord::add(const Moment& moment) {
  totals_.skill = moment.skill;
  ++totals_.met;
  if (moment.pause_ms) {
    add_pause(*moment.pause_ms);
  }
  if (moment.mistake) {
    totals_.mistakes.add(moment);
    add_file(moment.file);
    keep_better_example(clearest_mistake_, moment);
  } else {
    keep_better_example(clearest_pause_, moment);
  }
}

void SkillRecord::add_routine(const GameStudy& game) {
  totals_.met += game.routine_moves;
  for (const std::int64_t pause : game.routine_pauses_ms) {
    add_pause(pause);
  }
}

SkillReport SkillRecord::report() const {
  SkillReport report = totals_;
  if (!pauses_.empty()) {
    report.median_ms = median_pause();
  }
  return report;
}

void SkillRecord::add_file(const std::string& file) {
  if (totals_.files.size() < most_files_named && std::ranges::count(totals_.files, file) == 0) {
    totals_.files.push_back(file);
  }
}

void SkillRecord::add_pause(std::int64_t pause_ms) {
  ++totals_.timed;
  ++pauses_[pause_ms];
}

std::int64_t SkillRecord::median_pause() const {
  auto pause = pauses_.begin();
  for (int passed = pause->second; 2 * passed < totals_.timed; passed += pause->second) {
    ++pause;
  }
  return pause->first;
}

}  // namespace minesweeper
