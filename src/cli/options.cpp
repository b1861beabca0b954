#include "cli/options.hpp"

#include "render/words.hpp"
#include "report/html/page.hpp"

namespace minesweeper::cli {

SquareOption::SquareOption(CLI::App& command, const std::string& name, const std::string& help) {
  program::add_pair(command, name, "ROW,COLUMN", numbers_, help);
}

std::optional<Square> SquareOption::square() const {
  return numbers_ ? std::optional(Square{numbers_->first, numbers_->second}) : std::nullopt;
}

SetupOptions::SetupOptions(CLI::App& command, FirstClick default_rule)
    : command_(command), default_rule_(default_rule) {
  command
      .add_option("--level", level_,
                  "beginner (9x9, 10 mines; the default), intermediate (16x16, 40) or expert (16 rows of 30, 99)")
      ->option_text("LEVEL")
      ->transform(choice<StandardLevel>());
  command.add_option("--rows", rows_, "Rows, 1 to 1000, in place of the level's")
      ->option_text("N")
      ->transform(number(1, longest_side));
  command.add_option("--columns", columns_, "Columns, 1 to 1000, in place of the level's")
      ->option_text("N")
      ->transform(number(1, longest_side));
  add_total(command, mines_, "Mines, from none to all squares, in place of the level's");
  const std::string rules = "unprotected (it may be a mine), safe (it never is) or opening (it shows 0)";
  command.add_option("--first-click", first_click_, rules + ". Default: " + name_of(default_rule))
      ->option_text("RULE")
      ->transform(choice<FirstClick>());
  start_.emplace(command, "--start", "The first square, counted from 0 at the top left");
}

Level SetupOptions::level() const {
  const Level standard = level_named(level_);
  const Size size{rows_.value_or(standard.size.rows), columns_.value_or(standard.size.columns)};
  if (mines_ > size.area()) {
    refuse_value(command_, "--mines", "a whole number from 0 to " + std::to_string(size.area()));
  }
  const int mines = mines_.value_or(standard.mines);
  if (mines > size.area()) {
    throw UsageError("the level's " + counted(mines, "mine") + " do not fit in " + counted(size.area(), "square") +
                     ": give --mines");
  }
  return {size, mines};
}

Setup SetupOptions::setup(FirstClick default_rule) const {
  const Level chosen = level();
  const FirstClick rule = first_click_.value_or(default_rule);
  const Setup whole{chosen, rule, start().value_or(default_start(chosen.size, rule))};
  check(whole);
  return whole;
}

void SetupOptions::refuse_dealing_beside(const std::string& name) const {
  refuse_together(command_, name, {"--level", "--rows", "--columns", "--mines", "--first-click", "--seed"},
                  "a layout from a file is played as it is");
}

PageOption::PageOption(CLI::App& command) : command_(command) {
  as_output(command.add_option("--html", path_, "Also write a web page that steps through the game"));
}

std::optional<std::string> PageOption::path(Size size) const {
  if (path_) {
    check(size);
  }
  return path_;
}

void PageOption::check(Size size) const {
  if (path_ == "-") {
    refuse_value(command_, "--html", "the name of a file");
  }
  if (const auto excess = too_large_for_a_page(size)) {
    throw UsageError("--html " + *excess);
  }
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
  program::add_seed(command, seed, "Fixes the layouts: 0 to 2^64-1. Without it one is drawn, and printed");
}

void add_strength(CLI::App& command, Strength& strength) {
  strength = Strength::strong;
  command
      .add_option("--strength", strength, "How hard the bot thinks about a guess: fast, strong (the default) or max")
      ->option_text("STRENGTH")
      ->transform(choice<Strength>());
}

void add_language(CLI::App& command, Language& language) {
  language = Language::english;
  command
      .add_option("--language", language, "The language of the sentences: en (English, the default) or es (Spanish)")
      ->option_text("LANGUAGE")
      ->transform(choice<Language>());
}

void add_json(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "JSON in place of text, one object a line");
}

void add_total(CLI::App& command, std::optional<int>& mines, const std::string& help) {
  command.add_option("--mines", mines, help)->option_text("N")->transform(number(0, largest_area));
}

}  // namespace minesweeper::cli
