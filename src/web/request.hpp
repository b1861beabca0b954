#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/text.hpp"
#include "report/json_values.hpp"
#include "support/io/input.hpp"
#include "support/text/strings.hpp"
#include "web/door.hpp"

namespace minesweeper::web {

/// Each reader takes an option that is missing or empty as not given, and refuses a bad one as the command line does.
class Request {
 public:
  /// The file's reader adds to `warnings`.
  Request(std::string_view fields, std::string bytes, std::vector<std::string>& warnings, Progress progress);

  [[nodiscard]] const io::File& file() const { return file_; }
  void tell_progress(int done, int whole) const { progress_(done, whole); }

  [[nodiscard]] std::string word(const std::string& option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& option, std::uint64_t least,
                                                    std::uint64_t most) const;
  [[nodiscard]] std::optional<Square> square(const std::string& option) const;
  [[nodiscard]] Language language() const { return choice("language", Language::english); }
  [[nodiscard]] std::string said(const Text& words) const { return words.in(language()); }

  /// `read` gives nothing for a word that is not among the `wanted` values.
  template <class Read>
  [[nodiscard]] auto value(const std::string& option, std::string_view wanted, const Read& read) const {
    const std::string given = word(option);
    auto result = read(given);
    check(result.has_value() || given.empty(), option, wanted);
    return result;
  }

  template <text::Named Enum>
  [[nodiscard]] std::optional<Enum> choice(const std::string& option) const {
    const auto read = [](const std::string& name) { return text::named<Enum>(text::lower_case(name)); };
    return value(option, text::listed(text::all_names<Enum>(), " or "), read);
  }

  template <text::Named Enum>
  [[nodiscard]] Enum choice(const std::string& option, Enum usual) const {
    return choice<Enum>(option).value_or(usual);
  }

 private:
  void check(bool is_good, const std::string& option, std::string_view wanted) const;

  json::Document fields_;
  io::File file_;
  Progress progress_;
};

// The answers, in positions.cpp, analyses.cpp and games.cpp.
Json answer_read(const Request& request);
Json answer_analyse(const Request& request);
Json answer_review(const Request& request);
Json answer_watch(const Request& request);
Json answer_new_report(const Request& request, StudiedGames& studied);
Json answer_study(const Request& request, StudiedGames& studied);
Json answer_report(const Request& request, const StudiedGames& studied);

}  // namespace minesweeper::web
