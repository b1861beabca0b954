#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arguments/usage.hpp"

namespace arguments {

template <class Value>
using Choices = std::vector<std::pair<std::string, Value>>;

/// The options of one command line, by name. Each reader gives nothing for an option that was not given, and throws
/// UsageError for a bad value.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;

  explicit Arguments(Values values) : values_(std::move(values)) {}

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  /// Decimal digits and nothing else: `010` is ten, while `-1`, `0x10` and 2^64 are refused.
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least = 0,
                                                    std::uint64_t most = UINT64_MAX) const;
  /// `least` is not negative.
  [[nodiscard]] std::optional<int> integer(const std::string& name, int least, int most) const;
  /// Two whole numbers, as in `3,4` or `20-30`. `shape` is what the help calls them: `ROW,COLUMN`, `MIN-MAX`.
  [[nodiscard]] std::optional<std::pair<int, int>> pair(const std::string& name, char separator,
                                                        const std::string& shape) const;

  /// Capitals do not matter.
  template <class Value>
  [[nodiscard]] std::optional<Value> choice(const std::string& name, const Choices<Value>& choices) const {
    if (!has(name)) {
      return std::nullopt;
    }
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const auto& entry : choices) {
      words.push_back(entry.first);
    }
    return choices[index_among(name, words)].second;
  }

  /// Throws "--board cannot be used with --seed: WHY" if `name` and any of the others were given.
  void refuse_together(const std::string& name, const std::vector<std::string>& others, const std::string& why) const;
  /// Throws "--games takes WANTED, not 'VALUE'".
  [[noreturn]] void refuse_value(const std::string& name, const std::string& wanted) const;

 private:
  [[nodiscard]] std::uint64_t number_within(const std::string& name, std::uint64_t least, std::uint64_t most) const;
  [[nodiscard]] std::size_t index_among(const std::string& name, const std::vector<std::string>& words) const;

  Values values_;
};

/// Reads the words that follow a command's name. Throws UsageError.
Arguments parse(const Usage& usage, const std::vector<std::string>& words);

}  // namespace arguments
