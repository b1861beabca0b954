#pragma once
// The options that commands share. Each class adds its own to a command, and reads them once it has been parsed.

#include <cstdint>
#include <optional>
#include <string>

#include "bot/names.hpp"
#include "cli/program.hpp"
#include "domain/levels.hpp"
#include "render/text.hpp"
#include "support/program/shell.hpp"

namespace minesweeper::cli {

using program::add_examples;
using program::as_input;
using program::as_output;
using program::choice;
using program::Console;
using program::Exit;
using program::Failure;
using program::gives_any;
using program::number;
using program::refuse_together;
using program::refuse_value;
using program::UsageError;

/// An option such as `--start ROW,COLUMN`.
class SquareOption {
 public:
  SquareOption(CLI::App& command, const std::string& name, const std::string& help);
  [[nodiscard]] std::optional<Square> square() const;

 private:
  std::optional<program::Pair> numbers_;
};

/// --level, --rows, --columns, --mines, --first-click and --start. The readers throw UsageError or RuleError.
class SetupOptions {
 public:
  SetupOptions(CLI::App& command, FirstClick default_rule);

  [[nodiscard]] Level level() const;
  [[nodiscard]] FirstClick first_click() const { return first_click_.value_or(default_rule_); }
  [[nodiscard]] std::optional<Square> start() const { return start_->square(); }
  /// One that can be dealt.
  [[nodiscard]] Setup setup() const { return setup(default_rule_); }
  [[nodiscard]] Setup setup(FirstClick default_rule) const;
  /// Refuses the options that shape a random layout beside `name`, which brings its own layouts.
  void refuse_dealing_beside(const std::string& name) const;

 private:
  const CLI::App& command_;
  FirstClick default_rule_;
  StandardLevel level_ = StandardLevel::beginner_level;
  std::optional<int> rows_;
  std::optional<int> columns_;
  std::optional<int> mines_;
  std::optional<FirstClick> first_click_;
  std::optional<SquareOption> start_;
};

/// --html.
class PageOption {
 public:
  explicit PageOption(CLI::App& command);
  /// Refuses a board too large for a page.
  [[nodiscard]] std::optional<std::string> path(Size size) const;

 private:
  void check(Size size) const;

  const CLI::App& command_;
  std::optional<std::string> path_;
};

void add_seed(CLI::App& command, std::uint64_t& seed);
void add_strength(CLI::App& command, Strength& strength);
void add_language(CLI::App& command, Language& language);
void add_json(CLI::App& command, bool& json);
/// --mines, as the total of a position.
void add_total(CLI::App& command, std::optional<int>& mines, const std::string& help);

}  // namespace minesweeper::cli
