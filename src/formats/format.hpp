#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace minesweeper {

enum class Format {
  // Layouts.
  grid,
  numbers,
  mbf,
  mbf_hex,
  pttacg,
  tatham,
  // Positions.
  mine,
  analysis,
  board,
  minesweepr,
  printed,
  typed,
  // Games, the replays first.
  avf,
  evf,
  evfs,
  rmv,
  rawvf,
  script,
  log,
};

enum class Content { layout, position, game };

/// As `--from` and `--to` spell it, such as `mbf-hex`.
std::string_view format_name(Format format);
/// As a sentence names it, such as `an AVF replay`.
std::string_view format_title(Format format);
Content content_of(Format format);
/// Whether it stores what a mouse did.
bool is_replay(Format format);

/// Names with their formats, for a choice among them.
using FormatNames = std::vector<std::pair<std::string, Format>>;

/// For `--from`: every format.
FormatNames readable_formats();
/// For `--to`: every format that can be written, and those of them that hold layouts.
FormatNames writable_formats();
FormatNames layout_formats();

}  // namespace minesweeper
