// The one file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "arguments/arguments.hpp"
#include "io/text.hpp"

namespace arguments {
namespace {

CLI::Option* add_single(CLI::App& app, const Option& option) {
  if (!option.name.starts_with('-')) {
    return app.add_option(option.name)->required();
  }
  return option.value.empty() ? app.add_flag(option.name)->disable_flag_override()
                              : app.add_option(option.name)->type_name(option.value);
}

void declare(CLI::App& app, const Option& option) {
  CLI::Option* declared = add_single(app, option)->take_all();
  if (option.repeats && declared->get_positional()) {
    declared->expected(1, -1);
  }
}

void collect(const CLI::App& app, const Option& option, Arguments::Values& values) {
  const std::vector<std::string>& given = app.get_option(option.name)->results();
  if (!given.empty()) {
    values[option.name] = given;
  }
}

void refuse_second_value(const CLI::App& app, const Option& option) {
  if (!option.repeats && app.count(option.name) > 1) {
    throw UsageError(option.name + " is given more than once");
  }
}

void refuse_strays(const CLI::App& app) {
  std::vector<std::string> strays = app.remaining();
  std::erase(strays, "--");
  if (!strays.empty()) {
    throw UsageError((strays[0].starts_with('-') ? "there is no option " : "unexpected argument ") +
                     io::quote(strays[0]));
  }
}

void read_words(CLI::App& app, const std::vector<std::string>& words) {
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
}

}  // namespace

Arguments parse(const Usage& usage, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  const Options options = all_options(usage);
  std::ranges::for_each(options, [&](const Option& option) { declare(app, option); });
  read_words(app, words);
  refuse_strays(app);
  Arguments::Values values;
  for (const Option& option : options) {
    refuse_second_value(app, option);
    collect(app, option, values);
  }
  return Arguments(std::move(values));
}

}  // namespace arguments
