#pragma once
// What the signs of a typed board mean, and the refusal that asks where that is in doubt.

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/fault.hpp"
#include "formats/format.hpp"
#include "formats/positions/markup.hpp"

namespace minesweeper {

/// Whether a text shows a whole board. The edge of a part may show any numbers, so more of its lines are in doubt.
enum class Extent { whole, part };

/// The options to add for the likeliest reading of a file.
struct Remedy {
  Signs signs{};
  std::optional<Format> from{};
};

/// A text that could mean two boards, and that options would settle.
class Doubt : public io::InputError {
 public:
  Doubt(const FileFault& fault, const std::string& cause, Remedy remedy);

  [[nodiscard]] const Remedy& remedy() const { return *remedy_; }

 private:
  /// Shared, as copying an exception must not throw.
  std::shared_ptr<const Remedy> remedy_;
};

/// A row's squares, a character each, with its line as it was typed.
struct SignRow {
  std::u32string signs;
  std::size_t line;
  std::string typed;
};

/// The usual meanings of signs, with those that a person named put first.
class Legend {
 public:
  /// Throws io::InputError for a sign that is named twice.
  Legend(const Signs& signs, std::optional<Format> from, Extent extent);

  [[nodiscard]] bool names(char32_t sign) const { return named_.contains(sign); }
  /// Those of --covered, --zero and --flag.
  [[nodiscard]] const std::u32string& own_signs() const { return own_signs_; }
  [[nodiscard]] bool owns(char32_t sign) const { return own_signs_.find(sign) != std::u32string::npos; }
  /// The line with one code for each sign. A named sign that markup also uses, such as `+` or `>`, gets a code for
  /// private use, so that nothing takes it for a rule, a fence or a mark.
  [[nodiscard]] std::string encoded(std::string_view line) const;
  /// The name of the first emoji in the line that is neither known nor named.
  [[nodiscard]] std::string unknown_emoji_name(std::string_view line) const;
  /// `.` for a covered square, `*` for a flag, a digit, or NUL for an unknown sign.
  [[nodiscard]] char meaning(char32_t sign) const;
  [[nodiscard]] bool has_covered(std::u32string_view signs) const;
  /// Whether `--from` said to take the text as it stands.
  [[nodiscard]] bool is_literal() const { return is_literal_; }
  [[nodiscard]] bool is_of_part() const { return extent_ == Extent::part; }
  /// The rows in the signs of `Rows`. Throws Doubt for a sign that is unknown, or that could be an open 0.
  [[nodiscard]] std::vector<std::string> translated(const std::vector<SignRow>& rows, const FileFault& fault) const;

 private:
  void name(const std::string& signs, char meaning);

  std::map<char32_t, char> named_;
  EmojiNames emoji_;
  std::u32string own_signs_;
  bool is_literal_;
  Extent extent_;
};

/// Words from a line that a Legend encoded, with their own punctuation again.
std::string decoded_words(std::string_view line);

}  // namespace minesweeper
