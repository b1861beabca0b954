#include <fmt/format.h>

#include "report/analysis/risk_map.hpp"
#include "report/coach/coach_report.hpp"
#include "report/coach/lesson.hpp"
#include "report/coach/sections.hpp"
#include "report/json_values.hpp"

namespace minesweeper::coaching {
namespace {

template <class Items, class Write>
Json list_json(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) {
    list.push_back(write(item));
  }
  return list;
}

void add_pace(Json& json, const Pace& pace) {
  json["median_ms"] = or_null(pace.time_ms);
  json["bbbv_per_second"] = or_null(pace.bbbv_per_second);
  json["efficiency"] = or_null(pace.efficiency);
}

void add_win_rate(Json& json, const std::optional<WinRate>& rate) {
  json["win_rate"] = rate ? Json(rate->rate) : Json();
  json["interval"] = rate ? Json{rate->interval.low, rate->interval.high} : Json();
}

Json period_json(const Period& period) {
  Json json{{"from", day_of(period.first)}, {"to", day_of(period.last)}, {"wins", period.wins}};
  add_pace(json, period.pace);
  add_win_rate(json, period.win_rate);
  return json;
}

Json level_json(const LevelReport& level) {
  Json json{{"rows", level.level.size.rows}, {"columns", level.level.size.columns}, {"mines", level.level.mines}};
  json["games"] = level.games;
  json["wins"] = level.wins;
  add_win_rate(json, level.win_rate);
  json["best_ms"] = or_null(level.best_ms);
  add_pace(json, level.pace);
  json["trend"] = list_json(level.trend, period_json);
  return json;
}

template <class Figure>
Json by_verdict(const CoachReport& report, Figure MistakeTotal::*figure) {
  Json json;
  for (const Verdict verdict : mistake_verdicts) {
    json[text::name_of(verdict)] = report.total_of(verdict).*figure;
  }
  return json;
}

Json skill_json(const std::string& key, const SkillReport& record) {
  Json json{{key, record.skill.name()}, {"met", record.met}, {"missed", record.mistakes.count}};
  json["median_ms"] = or_null(record.median_ms);
  json["cost"] = record.mistakes.cost;
  return json;
}

void add_ways_on(Json& json, std::vector<SkillReport> skills) {
  std::vector<SkillReport> others = skills;
  std::erase_if(skills, [](const SkillReport& record) { return !record.skill.pattern; });
  std::erase_if(others, [](const SkillReport& record) { return record.skill.pattern || !record.skill.is_way_on(); });
  json["patterns"] = list_json(skills, [](const SkillReport& record) { return skill_json("pattern", record); });
  json["other_ways"] = list_json(others, [](const SkillReport& record) { return skill_json("skill", record); });
}

Json rows_json(const View& view) {
  Json rows = Json::array();
  for (int row = 0; row < view.size().rows; ++row) {
    rows.push_back(risk_map::row_as_read(view, {row, 0}, view.size().columns - 1));
  }
  return rows;
}

Json moment_json(const Moment& moment) {
  Json json{{"position", rows_json(moment.position)}, {"mines", moment.position.mine_count()}};
  json["pattern"] = moment.skill.pattern ? Json(moment.skill.name()) : Json();
  json["answer"] = moment.key;
  return json;
}

Json source_json(const Moment& moment) {
  Json json{{"file", moment.game}, {"move", moment.move}, {"square", moment.played}};
  json["verdict"] = moment.mistake ? Json(text::name_of(moment.mistake->verdict)) : Json();
  return json;
}

Json practice_json(const Practice& practice, const CoachReport& report, const CoachLook& look) {
  const Lesson lesson = lesson_of(practice, report);
  Json json = skill_json("skill", practice.record);
  json["title"] = lesson.title.in(look.language);
  json["text"] = lesson.reason.in(look.language);
  json["command"] = drill_command(practice, look);
  json["example"] = moment_json(practice.example);
  json["example"]["source"] = source_json(practice.example);
  return json;
}

Json player_json(const std::pair<const std::string, int>& player) {
  return {{"player", player.first}, {"games", player.second}};
}

void add_limits(Json& json, const CoachReport& report) {
  json["sampling"] = text::name_of(report.sampling);
  json["players"] = list_json(report.players, player_json);
  json["repeats"] = report.repeats;
  json["helped_games"] = report.helped_games;
  json["untimed_games"] = report.untimed_games;
  json["variant_games"] = report.variant_games;
  json["unjudged_guesses"] = report.unjudged_guesses;
  json["unexamined_moves"] = report.unexamined_moves;
  json["bad_files"] = report.bad_files;
  json["partial"] = report.is_partial;
}

}  // namespace
}  // namespace minesweeper::coaching

namespace minesweeper {

std::string coach_json(const CoachReport& report, const CoachLook& look) {
  const auto advice = [&](const Practice& practice) { return coaching::practice_json(practice, report, look); };
  Json json{{"games", report.games}, {"wins", report.wins}};
  json["levels"] = coaching::list_json(report.levels, coaching::level_json);
  json["mistakes"] = coaching::by_verdict(report, &MistakeTotal::count);
  json["fatal"] = coaching::by_verdict(report, &MistakeTotal::fatal);
  json["early"] = coaching::by_verdict(report, &MistakeTotal::early);
  json["cost"] = coaching::by_verdict(report, &MistakeTotal::cost);
  coaching::add_ways_on(json, report.skills);
  json["practice"] = coaching::list_json(report.practice, advice);
  coaching::add_limits(json, report);
  return json::line_of(json);
}

std::string puzzle_json(const Puzzle& puzzle, std::uint64_t seed, Language language) {
  const Moment& moment = puzzle.moment;
  Json json = coaching::moment_json(moment);
  json["safe"] = puzzle.safe;
  json["certain_mines"] = puzzle.certain_mines;
  json["skill"] = moment.skill.name();
  json["goal"] = text::name_of(puzzle.goal());
  json["question"] = puzzle.question().in(language);
  json["source"] = moment.mistake ? coaching::source_json(moment) : Json();
  json["id"] = fmt::format("{:016x}", puzzle_id(moment));
  json["seed"] = seed_json(seed);
  return json::line_of(json);
}

}  // namespace minesweeper
