#pragma once
// When a replay was played. A date is no part of the game, so one that is unset or makes no sense is simply unknown.

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace minesweeper {

using PlayedAt = std::optional<std::chrono::sys_seconds>;

/// From seconds since 1970. Nothing outside the years 1990 to 2099.
PlayedAt date_of_unix_time(std::int64_t seconds);
/// From the year, month, day, hour, minute and second.
PlayedAt date_of_fields(const std::array<int, 6>& fields);
/// `17.4.2018.19:45:57`, with the day first; `2018-04-17 19:45:57`; or seconds since 1970, or finer units.
PlayedAt date_in_text(std::string_view text);

}  // namespace minesweeper
