#pragma once
// What a person asks about a position from a file, on the command line or on the web page.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/analysis.hpp"
#include "render/text.hpp"
#include "support/io/errors.hpp"

namespace minesweeper {

inline constexpr std::string_view cut_values = "any of top, right, bottom and left with commas between them, or all";
inline constexpr std::string_view density_values = "a share from 0.01 to 0.99, or from 1% to 99%";

/// Each gives nothing for words that are not among those values.
std::optional<Cut> cut_in(std::string_view words);
std::optional<double> density_in(std::string_view word);

/// Throws io::InputError if one file holds too many.
void check_position_count(std::size_t count, const std::string& file_name);

struct Question {
  /// Its own total is ignored.
  View shown;
  std::optional<int> total;
  /// Used only if there is no total, or the board is cut.
  NoTotal unknowns{};

  /// With the total, if that is used.
  [[nodiscard]] View view() const;
  /// It sets `no_total` of the options. Throws io::InputError, with the cause, if no layout fits.
  [[nodiscard]] Analysis answer(AnalysisOptions options, const io::Place& place, Language language) const;
};

}  // namespace minesweeper
