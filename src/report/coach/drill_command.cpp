#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "report/coach/coach_report.hpp"
#include "review/drill/pattern_puzzles.hpp"
#include "support/io/printable.hpp"
#include "support/text/strings.hpp"

namespace minesweeper {
namespace {

bool needs_no_quotes(const std::string& word) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789+-_./";
  return !word.empty() && text::without(text::lower_case(word), plain).empty();
}

std::string single_quoted(const std::string& word) {
  std::string quoted = "'";
  for (const char byte : word) {
    quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
  }
  return quoted + '\'';
}

/// For bytes that a terminal must not be sent. Bash, zsh and POSIX.1-2024 read it.
std::string dollar_quoted(const std::string& word) {
  std::string quoted = "$'";
  for (const char byte : word) {
    const std::string sign(1, byte);
    quoted += needs_no_quotes(sign) ? sign : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return quoted + '\'';
}

std::string shell_word(const std::string& word) {
  if (needs_no_quotes(word)) {
    return word;
  }
  return io::printable(word) == word ? single_quoted(word) : dollar_quoted(word);
}

/// A drill's standard input is its keyboard, so the player must name a file in its place.
std::string operand_for(const std::string& path) {
  if (path == "-") {
    return "FILE";
  }
  return path.starts_with('-') ? "./" + path : path;
}

/// A shell's `*` may have given thousands of files. A few that have this mistake then stand for them.
std::vector<std::string> words_for_own_mistakes(const Practice& practice, const DrillSource& source) {
  std::vector<std::string> words{"--mistake", practice.record.skill.name()};
  words.insert(words.end(), source.options.begin(), source.options.end());
  const bool are_few = source.paths.size() <= most_files_named;
  std::ranges::transform(are_few ? source.paths : practice.record.files, std::back_inserter(words), operand_for);
  return words;
}

std::vector<std::string> words_for(const Practice& practice, const DrillSource& source) {
  const std::string name = practice.record.skill.name();
  const std::vector<std::string> fresh{"--pattern", name};
  return std::ranges::count(pattern_names(), name) > 0 ? fresh : words_for_own_mistakes(practice, source);
}

}  // namespace

std::string drill_command(const Practice& practice, const CoachLook& look) {
  std::string command = "minesweeper drill";
  for (const std::string& word : words_for(practice, look.source)) {
    command += ' ' + shell_word(word);
  }
  return look.language == Language::english ? command : command + " --language " + text::name_of(look.language);
}

}  // namespace minesweeper
