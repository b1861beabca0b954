#include "cli/options.hpp"

#include <random>

#include "render/words.hpp"

namespace minesweeper::cli {
namespace {

std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace

Options setup_options(FirstClick default_rule) {
  const std::string rules = "unprotected (it may be a mine), safe (it never is) or opening (it shows 0)";
  const Option first_click{"--first-click", "RULE", rules + ". Default: " + name_of(default_rule)};
  return {{"--level", "LEVEL",
           "beginner (9x9, 10 mines; the default), intermediate (16x16, 40) or expert (16 rows of 30, 99)"},
          {"--rows", "N", "Rows, 1 to 1000, in place of the level's"},
          {"--columns", "N", "Columns, 1 to 1000, in place of the level's"},
          {"--mines", "N", "Mines, from none to all squares, in place of the level's"},
          first_click,
          {"--start", "ROW,COLUMN", "The first square, counted from 0 at the top left"}};
}

Level read_level(const Arguments& arguments) {
  const Level level =
      arguments.choice<Level>("--level", {{"beginner", beginner}, {"intermediate", intermediate}, {"expert", expert}})
          .value_or(beginner);
  const Size size{arguments.integer("--rows", 1, longest_side).value_or(level.size.rows),
                  arguments.integer("--columns", 1, longest_side).value_or(level.size.columns)};
  const int mines = arguments.integer("--mines", 0, size.area()).value_or(level.mines);
  if (mines > size.area()) {
    throw UsageError("the level's " + counted(mines, "mine") + " do not fit in " + counted(size.area(), "square") +
                     ": give --mines");
  }
  return {size, mines};
}

std::optional<FirstClick> read_first_click(const Arguments& arguments) {
  return arguments.choice<FirstClick>(
      "--first-click",
      {{"unprotected", FirstClick::unprotected}, {"safe", FirstClick::safe}, {"opening", FirstClick::opening}});
}

std::optional<Square> read_square(const Arguments& arguments, const std::string& name) {
  const auto numbers = arguments.pair(name, ',', "ROW,COLUMN");
  return numbers ? std::optional(Square{numbers->first, numbers->second}) : std::nullopt;
}

Setup read_setup(const Arguments& arguments, FirstClick default_rule) {
  const Level level = read_level(arguments);
  const FirstClick rule = read_first_click(arguments).value_or(default_rule);
  const Setup setup{level, rule, read_square(arguments, "--start").value_or(default_start(level.size, rule))};
  check(setup);
  return setup;
}

void refuse_dealing_options(const Arguments& arguments, const std::string& name) {
  arguments.refuse_together(name, {"--level", "--rows", "--columns", "--mines", "--first-click", "--seed"},
                            "a layout from a file is played as it is");
}

Option seed_option() { return {"--seed", "N", "Fixes the layouts: 0 to 2^64-1. Without it one is drawn, and printed"}; }

std::uint64_t read_seed(const Arguments& arguments) { return arguments.number("--seed").value_or(fresh_seed()); }

Option strength_option() {
  return {"--strength", "STRENGTH", "How hard the bot thinks about a guess: fast, strong (the default) or max"};
}

Strength read_strength(const Arguments& arguments) {
  return arguments
      .choice<Strength>("--strength", {{"fast", Strength::fast}, {"strong", Strength::strong}, {"max", Strength::max}})
      .value_or(Strength::strong);
}

Option json_option() { return {"--json", "", "JSON in place of text, one object a line"}; }

Option color_option() {
  return {"--color", "WHEN", "auto (on a terminal, unless NO_COLOR is set; the default), always or never"};
}

bool read_color(const Arguments& arguments, const Console& console) {
  const bool automatic = console.out_is_terminal && !console.no_color;
  return arguments.choice<bool>("--color", {{"auto", automatic}, {"always", true}, {"never", false}})
      .value_or(automatic);
}

}  // namespace minesweeper::cli
