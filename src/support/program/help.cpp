#include "support/program/help.hpp"

#include <algorithm>
#include <vector>

#include "support/text/strings.hpp"
#include "support/text/wrap.hpp"

namespace program {
namespace {

constexpr int help_width = 80;
constexpr int term_width = 24;

/// A row of a table. A term too long for its column has a line to itself.
std::string row(const std::string& term, const std::string& meaning) {
  std::string text;
  for (const std::string& line : text::wrap(meaning, help_width - term_width)) {
    text += std::string(term_width, ' ') + line + '\n';
  }
  return term.size() + 4 <= term_width ? text.replace(2, term.size(), term) : "  " + term + '\n' + text;
}

/// Operands come first, and the help flag last.
std::string options_section(const CLI::App& command) {
  std::vector<const CLI::Option*> options = command.get_options();
  std::erase(options, command.get_help_ptr());
  std::ranges::stable_partition(options, &CLI::Option::get_positional);
  std::string text = "\nOptions:\n";
  for (const CLI::Option* option : options) {
    const std::string term = option->get_name() + ' ' + option->get_option_text();
    text += row(std::string(text::trimmed(term)), option->get_description());
  }
  return text + row("-h, --help", "Show this help");
}

std::string commands_section(const CLI::App& app) {
  std::string rows;
  for (const CLI::App* command : app.get_subcommands({})) {
    rows += row(command->get_name(), command->get_description());
  }
  return rows.empty() ? "" : "\nCommands:\n" + rows;
}

std::string operand_in_synopsis(const CLI::Option& operand) {
  const std::string name = operand.get_required() ? operand.get_name() : '[' + operand.get_name() + ']';
  return name + (operand.get_expected_max() > 1 ? "..." : "");
}

std::string operands_in_synopsis(const CLI::App& command) {
  std::string text;
  for (const CLI::Option* operand : command.get_options(&CLI::Option::get_positional)) {
    text += ' ' + operand_in_synopsis(*operand);
  }
  return text;
}

std::string synopsis(const CLI::App& command) {
  const std::string slot = command.get_subcommands(&CLI::App::get_fallthrough).empty() ? " COMMAND" : " [COMMAND]";
  return full_name(command) + (command.get_subcommands({}).empty() ? "" : slot) + " [OPTIONS]" +
         operands_in_synopsis(command);
}

std::string help_text(const CLI::App* command, const std::string& /*name*/, CLI::AppFormatMode /*mode*/) {
  return "Usage: " + synopsis(*command) + "\n\n" + command->get_description() + ".\n" + commands_section(*command) +
         options_section(*command) + command->get_footer();
}

}  // namespace

std::shared_ptr<CLI::FormatterBase> help_formatter() { return std::make_shared<CLI::FormatterLambda>(help_text); }

std::string full_name(const CLI::App& command) {
  return command.get_parent() == nullptr ? command.get_name()
                                         : full_name(*command.get_parent()) + ' ' + command.get_name();
}

}  // namespace program
