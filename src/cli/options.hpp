#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "minesweeper/bot/strength.hpp"
#include "minesweeper/domain/deal.hpp"

/// The options that commands share, each with its reader. A reader throws UsageError or RuleError.
namespace minesweeper::cli {

/// --level, --rows, --columns, --mines, --first-click and --start.
Options setup_options(FirstClick default_rule);
/// A setup that can be dealt.
Setup read_setup(const Arguments& arguments, FirstClick default_rule);
Level read_level(const Arguments& arguments);
std::optional<FirstClick> read_first_click(const Arguments& arguments);
/// An option such as `--start ROW,COLUMN`.
std::optional<Square> read_square(const Arguments& arguments, const std::string& name);
/// Refuses the options that shape a random layout beside `name`, which brings its own layouts.
void refuse_dealing_options(const Arguments& arguments, const std::string& name);

Option seed_option();
/// Draws one if none is given, which the command then prints.
std::uint64_t read_seed(const Arguments& arguments);

Option strength_option();
Strength read_strength(const Arguments& arguments);

/// Read it with `arguments.has("--json")`.
Option json_option();

Option color_option();
/// Whether to colour standard output.
bool read_color(const Arguments& arguments, const Console& console);

}  // namespace minesweeper::cli
