#include "play/model/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "play/words/phrases.hpp"

namespace minesweeper::play {
namespace {

std::size_t rank_of(const Level& level) { return std::ranges::find(named_levels, level) - named_levels.begin(); }

Text level_text(const Level& level) {
  return rank_of(level) < named_levels.size()
             ? level_name(level)
             : say::board_size(level.size.rows, level.size.columns, say::mines(level.mines));
}

/// Nothing for the usual rule.
Text first_click_text(FirstClick rule) {
  if (rule == FirstClick::opening) {
    return {};
  }
  return rule == FirstClick::safe ? say::safe_start() : say::unprotected_start();
}

Text kind_text(const Record& record) {
  if (record.source != Source::daily) {
    return text_of(record.rules);
  }
  return say::daily_of(fmt::format("{}-{:02}-{:02}", record.seed / 10000, record.seed / 100 % 100, record.seed % 100));
}

}  // namespace

Setup setup_at(const Rules& rules, Square start) {
  Setup setup{rules.level, rules.first_click, start};
  while (most_mines(setup) < rules.level.mines) {
    setup.first_click = setup.first_click == FirstClick::opening ? FirstClick::safe : FirstClick::unprotected;
  }
  return setup;
}

Text crowding_warning(const Rules& rules) {
  const Square middle{rules.level.size.rows / 2, rules.level.size.columns / 2};
  const FirstClick kept = setup_at(rules, middle).first_click;
  if (kept == rules.first_click) {
    return {};
  }
  return kept == FirstClick::safe ? say::no_room_to_open() : say::all_mines();
}

Text level_name(const Level& level) { return say::level_names.at(rank_of(level))(); }

Text text_of(const Rules& rules) {
  return joined({level_text(rules.level), rules.no_guess ? say::no_guessing() : Text{},
                 rules.flags_win ? say::flags_win() : Text{}, first_click_text(rules.first_click)},
                " · ");
}

Record daily_record(std::chrono::year_month_day day) {
  const auto year = static_cast<std::uint64_t>(static_cast<int>(day.year()));
  return {.rules = {.level = intermediate, .no_guess = true},
          .source = Source::daily,
          .seed = (year * 100 + static_cast<unsigned>(day.month())) * 100 + static_cast<unsigned>(day.day()),
          .start = default_start(intermediate.size, FirstClick::opening)};
}

Record record_of(const Layout& layout, std::optional<Square> start) {
  return {.rules = {.level = {layout.size(), layout.mine_count()}},
          .source = Source::file,
          .start = start,
          .layout = layout,
          .seen = true};
}

Text title_of(const Record& record) {
  return joined({kind_text(record), record.practice ? say::practice() : Text{}}, " · ");
}

Text origin_of(const Record& record) {
  return record.source == Source::file ? say::from_a_file() : say::seed(std::to_string(record.seed));
}

}  // namespace minesweeper::play
