#include "support/program/options.hpp"

#include <algorithm>
#include <climits>
#include <filesystem>
#include <functional>
#include <iterator>
#include <random>

#include "support/io/option_values.hpp"
#include "support/io/printable.hpp"
#include "support/text/numbers.hpp"
#include "support/text/strings.hpp"

namespace program {
namespace {

const std::string input_type = "input file";
const std::string output_type = "output file";

/// Puts what `read` makes of a word in its place, or says what was wanted.
CLI::Validator validator(const std::string& wanted,
                         const std::function<std::optional<std::string>(const std::string&)>& read) {
  const auto validate = [=](std::string& word) {
    const std::optional<std::string> value = read(word);
    if (!value) {
      return io::refusal(wanted, word);
    }
    word = *value;
    return std::string();
  };
  return {validate, ""};
}

bool is_within(std::optional<std::uint64_t> number, std::uint64_t least, std::uint64_t most) {
  return number && *number >= least && *number <= most;
}

std::optional<int> half_of_pair(std::string_view text) {
  const auto number = text::parse_unsigned(text::trimmed(text, " ()"));
  return is_within(number, 0, INT_MAX) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<Pair> parse_pair(std::string_view text, char separator) {
  const std::size_t middle = std::min(text.find(separator), text.size());
  const auto first = half_of_pair(text.substr(0, middle));
  const auto second = half_of_pair(text.substr(std::min(middle + 1, text.size())));
  return first && second ? std::optional(Pair(*first, *second)) : std::nullopt;
}

/// By any of its names, or by the same name if it does not exist yet.
bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code ignored;
  const auto resolved = [&ignored](const std::string& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
  };
  const std::filesystem::path place = resolved(path);
  return std::filesystem::equivalent(path, other, ignored) || (!place.empty() && place == resolved(other));
}

/// Writing to a pipe, a terminal or /dev/null replaces nothing.
bool is_stream(const std::string& path) {
  std::error_code ignored;
  return path == "-" || std::filesystem::is_other(path, ignored);
}

bool would_replace(const std::string& output, const std::string& path) {
  return !is_stream(output) && is_same_file(output, path == "-" ? "/dev/stdin" : path);
}

bool is_given_output(const CLI::Option* option) { return option->get_type_name() == output_type && !option->empty(); }

std::string role_of(const std::string& owner) { return owner.starts_with('-') ? "used by " + owner : "an input"; }

void refuse_replacing(const CLI::Option& output, const std::string& path, const std::string& owner) {
  if (output.get_name() != owner && would_replace(output.results().front(), path)) {
    throw UsageError(output.get_name() + " would overwrite '" + output.results().front() + "', which is also " +
                     role_of(owner));
  }
}

bool names_files(const CLI::Option& option) {
  return option.get_type_name() == input_type || option.get_type_name() == output_type;
}

CLI::Option* as_file(CLI::Option* option, const std::string& type) {
  return option->type_name(type)->option_text(option->get_positional() ? "" : "FILE");
}

Words::const_iterator first_given(const CLI::App& command, const Words& names) {
  return std::ranges::find_if(names, [&](const std::string& name) { return command.count(name) > 0; });
}

}  // namespace

CLI::Validator number(std::uint64_t least, std::uint64_t most) {
  const auto read = [=](const std::string& word) {
    const auto value = text::parse_unsigned(word);
    return is_within(value, least, most) ? std::optional(std::to_string(*value)) : std::nullopt;
  };
  return validator(io::whole_numbers(least, most), read);
}

CLI::Validator choice(const std::vector<std::pair<std::string, int>>& choices) {
  Words names;
  std::ranges::transform(choices, std::back_inserter(names), &std::pair<std::string, int>::first);
  return validator(text::listed(names, " or "), [=](const std::string& word) {
    const auto chosen = std::ranges::find(choices, text::lower_case(word), &std::pair<std::string, int>::first);
    return chosen == choices.end() ? std::nullopt : std::optional(std::to_string(chosen->second));
  });
}

void add_pair(CLI::App& command, const std::string& name, const std::string& shape, std::optional<Pair>& pair,
              const std::string& help) {
  const char separator = shape[shape.find_first_of(",-/")];
  const auto keep = [&pair, separator](const std::string& word) { pair = parse_pair(word, separator); };
  const auto read = [separator](const std::string& word) {
    return parse_pair(word, separator) ? std::optional(word) : std::nullopt;
  };
  command.add_option_function<std::string>(name, keep, help)
      ->option_text(shape)
      ->transform(validator("two whole numbers as " + shape, read));
}

CLI::Option* add_repeated(CLI::App& command, const std::string& name, Words& values, const std::string& help) {
  return command.add_option(name, values, help)->expected(1)->allow_extra_args(false)->take_all();
}

CLI::Option* as_input(CLI::Option* option) { return as_file(option, input_type); }

CLI::Option* as_output(CLI::Option* option) { return as_file(option, output_type); }

void protect_files_of(const CLI::Option& option, const CLI::App& command) {
  for (const std::string& path : names_files(option) ? option.results() : Words()) {
    protect_file(path, option.get_name(), command);
  }
}

void protect_file(const std::string& path, const std::string& owner, const CLI::App& command) {
  for (const CLI::Option* output : command.get_options(is_given_output)) {
    refuse_replacing(*output, path, owner);
  }
}

ColorOption::ColorOption(CLI::App& command) {
  command.add_option("--color", when_, "auto (on a terminal, unless NO_COLOR is set; the default), always or never")
      ->option_text("WHEN")
      ->transform(choice<When>());
}

bool ColorOption::is_on(const Console& console) const {
  if (when_ != When::automatic) {
    return when_ == When::always;
  }
  return console.obeys_escapes() && !console.no_color;
}

void add_seed(CLI::App& command, std::uint64_t& seed, const std::string& help) {
  seed = std::random_device()();
  command.add_option("--seed", seed, help)->option_text("N")->transform(number());
}

void add_examples(CLI::App& command, const std::vector<Example>& examples) {
  std::string text = "\nExamples:\n";
  for (const Example& example : examples) {
    text += "  " + example.command + "\n      " + example.purpose + '\n';
  }
  command.footer(command.get_footer() + text);
}

bool gives_any(const CLI::App& command, const Words& names) { return first_given(command, names) != names.end(); }

void refuse_together(const CLI::App& command, const std::string& name, const Words& others, const std::string& why) {
  if (command.count(name) > 0 && gives_any(command, others)) {
    throw UsageError(name + " cannot be used with " + *first_given(command, others) + ": " + why);
  }
}

void refuse_value(const CLI::App& command, const std::string& name, const std::string& wanted) {
  throw UsageError(name + ' ' + io::refusal(wanted, command.get_option(name)->results().back()));
}

}  // namespace program
