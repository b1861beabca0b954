#include "report/coach/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <iterator>
#include <utility>

#include "render/pattern_text.hpp"
#include "render/verdict_text.hpp"
#include "report/coach/phrases.hpp"
#include "report/review/phrases.hpp"
#include "support/io/printable.hpp"

namespace minesweeper::coaching {
namespace {

constexpr std::size_t most_ways_listed = 15;
constexpr std::size_t most_players_listed = 5;
constexpr std::size_t longest_player_name = 40;

struct NamedLevel {
  Level level;
  Phrase name;
};

constexpr std::array named_levels{
    NamedLevel{beginner, {"Beginner", "Principiante"}}, NamedLevel{{{8, 8}, 10}, {"Beginner 8x8", "Principiante 8x8"}},
    NamedLevel{intermediate, {"Intermediate", "Intermedio"}}, NamedLevel{expert, {"Expert", "Experto"}}};

Text figure_of(std::optional<double> value, double unit, int decimals, const std::string& suffix) {
  return value ? decimal_text(fmt::format("{:.{}f}{}", *value / unit, decimals, suffix)) : Text();
}

std::vector<Text> those_said(std::vector<Text> texts) {
  std::erase(texts, Text());
  return texts;
}

Text unless_none(const Plural& phrase, int count) { return count > 0 ? phrase(count) : Text(); }

void drop_if_unfilled(std::vector<Row>& table, std::ptrdiff_t column) {
  if (std::all_of(table.begin() + 1, table.end(), [column](const Row& row) { return row[column].empty(); })) {
    for (Row& row : table) {
      row.erase(row.begin() + column);
    }
  }
}

/// From a title, a table with its headings, and remarks on the table.
Section table_section(const Phrase& title, std::vector<Row> table, const std::vector<Text>& remarks) {
  for (auto column = std::ssize(table.front()); column-- > 0;) {
    drop_if_unfilled(table, column);
  }
  return table.size() == 1 ? Section() : Section{title(), std::move(table), those_said(remarks)};
}

Text player_name(const std::string& name) { return text_of(io::excerpt(name, longest_player_name)); }

/// A game with no name may be anyone's.
Text title_of(const CoachReport& report) {
  const auto first = report.players.begin();
  const bool has_all_games = first != report.players.end() && first->second == report.games;
  return has_all_games ? phrases::title_for(player_name(first->first)) : phrases::title();
}

Text cost_summary(const CoachReport& report) {
  const MistakeTotal all = report.all_mistakes();
  return all.count == 0 ? phrases::no_mistake() : phrases::mistakes_cost(all.count, cost_figure(all.cost));
}

Text practice_summary(const CoachReport& report) {
  std::vector<Text> tasks(report.practice.size());
  std::ranges::transform(report.practice, tasks.begin(),
                         [](const Practice& practice) { return skill_task(practice.record.skill); });
  return tasks.empty() ? Text() : phrases::practise(joined(tasks, "; "));
}

Text listed_players(const CoachReport& report) {
  using Entry = std::pair<std::string, int>;
  std::vector<Entry> players(report.players.begin(), report.players.end());
  std::ranges::stable_sort(players, std::greater(), &Entry::second);
  std::vector<Text> names(players.size());
  std::ranges::transform(players, names.begin(), [](const Entry& player) {
    return joined({player_name(player.first), text_of(fmt::format("({})", player.second))});
  });
  if (names.size() > most_players_listed) {
    names.resize(most_players_listed);
    names.push_back(phrases::others(static_cast<int>(players.size() - most_players_listed)));
  }
  return all_of(names);
}

Text aliases_note(const CoachReport& report) {
  return report.players.size() > 1 ? phrases::one_player(listed_players(report)) : Text();
}

Text win_rate_note(const CoachReport& report) {
  const auto has_rate = [](const LevelReport& level) { return level.win_rate.has_value(); };
  const bool is_doubtful = report.sampling == Sampling::unknown && std::ranges::any_of(report.levels, has_rate);
  return is_doubtful ? phrases::unknown_sampling() : Text();
}

bool has_few_games(const LevelReport& level) { return level.rated_games < least_sample; }

bool has_few_losses(const LevelReport& level) { return !level.win_rate && !has_few_games(level); }

Text missing_win_rates_note(const CoachReport& report) {
  return joined({std::ranges::any_of(report.levels, has_few_games) ? phrases::too_few_games() : Text(),
                 std::ranges::any_of(report.levels, has_few_losses) ? phrases::too_few_losses() : Text()});
}

Text trend_note(const CoachReport& report) {
  const auto has_trend = [](const LevelReport& level) { return !level.trend.empty(); };
  return std::ranges::any_of(report.levels, has_trend) ? Text() : phrases::no_trend();
}

Text sampling_note(const CoachReport& report) {
  if (report.sampling == Sampling::several_players) {
    return phrases::several_players(static_cast<int>(report.players.size()), listed_players(report));
  }
  const Text rates = report.sampling == Sampling::nearly_all_wins
                         ? phrases::nearly_all_wins()
                         : joined({win_rate_note(report), missing_win_rates_note(report)});
  return joined({rates, trend_note(report), aliases_note(report)});
}

Text repeats_note(const CoachReport& report) {
  const Text handling = report.skips_repeats ? phrases::repeats_skipped() : phrases::repeats_count();
  const Text note = joined({phrases::repeats(report.repeats, io::printable(report.repeated_game)), handling});
  return report.repeats > 0 ? note : Text();
}

Text interruption_note(const CoachReport& report) { return report.is_partial ? phrases::partial() : Text(); }

Row with_pace(Row row, const Pace& pace) {
  row.push_back(duration_figure(pace.time_ms));
  row.push_back(pace_figure(pace.bbbv_per_second));
  row.push_back(share_figure(pace.efficiency));
  return row;
}

Row with_pace_headings(Row row) {
  row.push_back(phrases::time());
  row.push_back(phrases::bbbv_per_second());
  row.push_back(phrases::efficiency());
  return row;
}

Row level_row(const LevelReport& level) {
  const Row row{level_name(level.level), text_of(level.games), text_of(level.wins), duration_figure(level.best_ms)};
  return with_pace(row, level.pace);
}

Text win_rate_remark(const LevelReport& level) {
  if (!level.win_rate) {
    return {};
  }
  const auto& [games, rate, interval] = *level.win_rate;
  return phrases::win_rate(level_name(level.level), share_figure(rate), games, share_figure(interval.low),
                           share_figure(interval.high));
}

Text medians_remark(const CoachReport& report) {
  const auto has_times = [](const LevelReport& level) { return level.best_ms.has_value(); };
  return std::ranges::any_of(report.levels, has_times) ? phrases::medians() : Text();
}

Row period_row(const Text& label, const Period& period) {
  const Row row{label, text_of(day_of(period.first)), text_of(day_of(period.last)), text_of(period.wins)};
  return with_pace(row, period.pace);
}

Text win_rate_trend_remark(const LevelReport& level) {
  if (!level.win_rate) {
    return {};
  }
  const WinRate& first = *level.trend.front().win_rate;
  const WinRate& last = *level.trend.back().win_rate;
  return phrases::win_rate_trend(level_name(level.level), share_figure(first.rate), first.games,
                                 share_figure(last.rate), last.games);
}

Row mistake_row(Verdict verdict, const MistakeTotal& total) {
  return {verdict_name(verdict), text_of(total.count), text_of(total.fatal), text_of(total.early),
          cost_figure(total.cost)};
}

Row way_on_row(const SkillReport& record) {
  return {skill_name(record.skill), text_of(record.met), text_of(record.mistakes.count),
          cost_figure(record.mistakes.cost), duration_figure(record.median_ms)};
}

std::vector<SkillReport> ways_on(const CoachReport& report) {
  std::vector<SkillReport> ways = report.skills;
  std::erase_if(ways, [](const SkillReport& record) { return !record.skill.is_way_on(); });
  return ways;
}

Text said_of(const Skill& skill, Phrase phrases::SkillWords::*words) {
  const Text pattern = skill.pattern ? pattern_name(*skill.pattern) : Text();
  return (phrases::skills.at(static_cast<std::size_t>(skill.kind)).*words)(pattern);
}

}  // namespace

Section opening_section(const CoachReport& report) {
  const Text results = joined({review_phrases::games(report.games), review_phrases::won(report.wins)}, ", ");
  const Text summary = joined({as_sentence(results), cost_summary(report)});
  return {title_of(report), {}, those_said({summary, practice_summary(report), interruption_note(report)})};
}

Section limits_section(const CoachReport& report) {
  Section section{phrases::limits(), {}, {sampling_note(report), repeats_note(report)}};
  section.remarks.push_back(unless_none(phrases::bad_files, report.bad_files));
  section.remarks.push_back(unless_none(phrases::helped, report.helped_games));
  section.remarks.push_back(unless_none(phrases::untimed, report.untimed_games));
  section.remarks.push_back(unless_none(phrases::variants, report.variant_games));
  section.remarks.push_back(unless_none(phrases::unjudged, report.unjudged_guesses));
  section.remarks.push_back(unless_none(phrases::unexamined, report.unexamined_moves));
  std::erase(section.remarks, Text());
  return section;
}

Section levels_section(const CoachReport& report) {
  std::vector<Row> table{with_pace_headings({phrases::level(), phrases::games(), phrases::wins(), phrases::best()})};
  std::ranges::transform(report.levels, std::back_inserter(table), level_row);
  std::vector<Text> remarks{medians_remark(report)};
  std::ranges::transform(report.levels, std::back_inserter(remarks), win_rate_remark);
  return table_section(phrases::levels, table, remarks);
}

Section trend_section(const CoachReport& report) {
  std::vector<Row> table{with_pace_headings({phrases::level(), phrases::from(), phrases::to(), phrases::wins()})};
  std::vector<Text> remarks{phrases::periods()};
  for (const LevelReport& level : report.levels) {
    if (!level.trend.empty()) {
      table.push_back(period_row(level_name(level.level), level.trend.front()));
      table.push_back(period_row({}, level.trend.back()));
      remarks.push_back(win_rate_trend_remark(level));
    }
  }
  return table_section(phrases::trend, table, remarks);
}

Section mistakes_section(const CoachReport& report) {
  std::vector<Row> table{{phrases::mistake(), phrases::made(), phrases::fatal(), phrases::early(), phrases::cost()}};
  for (const Verdict verdict : mistake_verdicts) {
    if (report.total_of(verdict).count > 0) {
      table.push_back(mistake_row(verdict, report.total_of(verdict)));
    }
  }
  return table_section(phrases::mistakes, table, {phrases::what_cost_is(), phrases::what_early_is(early_moves)});
}

Section patterns_section(const CoachReport& report) {
  std::vector<Row> table{{phrases::way_on(), phrases::met(), phrases::missed(), phrases::cost(), phrases::pause()}};
  const std::vector<SkillReport> listed = listed_ways_on(report);
  std::ranges::transform(listed, std::back_inserter(table), way_on_row);
  const auto unlisted = static_cast<int>(ways_on(report).size() - listed.size());
  return table_section(phrases::patterns, table, {phrases::what_missed_is(), unless_none(phrases::rarer, unlisted)});
}

std::vector<SkillReport> listed_ways_on(const CoachReport& report) {
  std::vector<SkillReport> ways = ways_on(report);
  ways.resize(std::min(ways.size(), most_ways_listed));
  return ways;
}

Text level_name(const Level& level) {
  for (const NamedLevel& named : named_levels) {
    if (named.level == level) {
      return named.name();
    }
  }
  return text_of(fmt::format("{}x{}/{}", level.size.rows, level.size.columns, level.mines));
}

Text skill_name(const Skill& skill) { return said_of(skill, &phrases::SkillWords::name); }

Text skill_task(const Skill& skill) { return said_of(skill, &phrases::SkillWords::task); }

std::string day_of(std::chrono::sys_seconds time) {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

Text duration_figure(std::optional<double> milliseconds) { return figure_of(milliseconds, 1000, 2, " s"); }

Text pace_figure(std::optional<double> bbbv_per_second) { return figure_of(bbbv_per_second, 1, 2, ""); }

Text share_figure(std::optional<double> share) { return figure_of(share, 0.01, 0, "%"); }

Text cost_figure(double wins) { return figure_of(wins, 1, 2, ""); }

}  // namespace minesweeper::coaching
