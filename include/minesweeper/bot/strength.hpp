#pragma once

namespace minesweeper {

/// How hard the bot thinks about a guess. Its deductions are the same at every strength.
enum class Strength { fast, strong, max };

}  // namespace minesweeper
