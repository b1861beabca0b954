#include "arguments/usage.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace arguments {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::size_t term_width = 24;

/// Adds a word to the right-hand column of a table.
void flow(std::string& text, const std::string& word) {
  const std::size_t column = text.size() - (text.rfind('\n') + 1);
  if (column + word.size() >= help_width) {
    text += '\n' + std::string(term_width - 1, ' ');
  }
  text += ' ' + word;
}

/// A term too long for its column has a line to itself.
std::string entry(const std::string& term, const std::string& meaning) {
  std::string text = "  " + term;
  text += text.size() + 1 < term_width ? std::string(term_width - 1 - text.size(), ' ')
                                       : '\n' + std::string(term_width - 1, ' ');
  std::istringstream words(meaning);
  for (std::string word; words >> word;) {
    flow(text, word);
  }
  return text + '\n';
}

std::string operand_in_synopsis(const Option& option) {
  if (option.name.starts_with('-')) {
    return "";
  }
  return ' ' + option.name + (option.repeats ? "..." : "");
}

std::string options_section(const Usage& usage) {
  std::string text = "\nOptions:\n";
  for (const Option& option : all_options(usage)) {
    text += entry(option.value.empty() ? option.name : option.name + ' ' + option.value, option.help);
  }
  return text + entry("-h, --help", "Show this help");
}

std::string examples_section(const Usage& usage) {
  std::string text = "\nExamples:\n";
  for (const Example& example : usage.examples) {
    text += "  " + example.command + "\n      " + example.purpose + '\n';
  }
  return text;
}

}  // namespace

Options all_options(const Usage& usage) {
  Options options;
  for (const Options& group : usage.options) {
    std::ranges::copy(group, std::back_inserter(options));
  }
  return options;
}

std::string help(const std::string& program, const Usage& usage) {
  std::string synopsis = "Usage: " + program + ' ' + usage.name + " [OPTIONS]";
  for (const Option& option : all_options(usage)) {
    synopsis += operand_in_synopsis(option);
  }
  return synopsis + "\n\n" + usage.summary + ".\n" + options_section(usage) + examples_section(usage);
}

std::string overview(const Usage& program, const std::vector<Usage>& commands) {
  std::string text = "Usage: " + program.name + " COMMAND [OPTIONS]\n\n" + program.summary + ".\n\nCommands:\n";
  for (const Usage& command : commands) {
    text += entry(command.name, command.summary);
  }
  return text + options_section(program) + examples_section(program);
}

}  // namespace arguments
