#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "minesweeper/domain/square.hpp"

namespace minesweeper::play {

enum class Language { english, spanish };

/// The language of a locale's name, such as `es_AR.UTF-8`.
Language language_of(std::string_view locale);

/// Something said in every language at once. Only the canvas picks one, so a change of language shows everywhere.
struct Text {
  std::string english{};
  std::string spanish{};

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::spanish ? spanish : english;
  }
  [[nodiscard]] bool empty() const { return english.empty(); }

  friend bool operator==(const Text&, const Text&) = default;
};

// Values as they are written in a sentence.
inline Text text_of(Text text) { return text; }
Text text_of(const std::string& verbatim);
Text text_of(int number);
Text text_of(Square square);
/// "11.3%", and "11,3%" in Spanish. Only a certainty is 0% or 100%.
Text percent_of(double chance);
/// "02:05", to the second below.
Text clock_of(std::chrono::milliseconds time);
/// "125.25 s"
Text seconds_of(std::chrono::milliseconds time);

/// The parts that are not empty, with the separator between them.
Text joined(const std::vector<Text>& parts, const std::string& separator = " ");

/// A sentence in every language, with `{0}`, `{1}`... for its values.
class Phrase {
 public:
  constexpr Phrase(std::string_view english, std::string_view spanish) noexcept
      : english_(english), spanish_(spanish) {}

  template <typename... Values>
  Text operator()(const Values&... values) const {
    return filled({text_of(values)...});
  }

 private:
  [[nodiscard]] Text filled(const std::vector<Text>& values) const;

  std::string_view english_;
  std::string_view spanish_;
};

/// A phrase that depends on a count, which is its `{0}`.
struct Plural {
  Phrase one;
  Phrase many;

  template <typename... Values>
  Text operator()(int count, const Values&... values) const {
    return (count == 1 ? one : many)(count, values...);
  }
};

/// The characters of UTF-8 text.
std::u32string glyphs_of(std::string_view text);

/// Lines of at most `width` characters, broken at spaces and line feeds, or inside a word that is wider.
std::vector<std::u32string> wrapped(std::u32string_view glyphs, int width);

}  // namespace minesweeper::play
