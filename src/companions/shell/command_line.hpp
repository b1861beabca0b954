#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace companions {

using Words = std::vector<std::string>;

/// A command line that cannot be obeyed. The message names the cause.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

struct Option {
  /// Without its dashes.
  const char* name = "";
  bool takes_value = false;
};

/// The options and operands of one run. The constructor and the readers throw UsageError.
class CommandLine {
 public:
  CommandLine(const std::vector<Option>& options, Words words);

  [[nodiscard]] const Words& operands() const { return operands_; }
  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  /// Every value that the option was given.
  [[nodiscard]] Words values(const std::string& name) const;
  /// In decimal digits.
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least) const;
  /// One of `choices`, in any case. The first is the default.
  [[nodiscard]] std::string choice(const std::string& name, const Words& choices) const;

 private:
  [[nodiscard]] std::uint64_t given_number(const std::string& name, std::uint64_t least) const;
  [[noreturn]] void refuse(const std::string& name, const std::string& wanted) const;

  std::map<std::string, Words> values_;
  Words operands_;
};

}  // namespace companions
