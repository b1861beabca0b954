#pragma once
// The table of file formats. All that depends on the format of a file is looked up in its row.
//
// To add a format, write its functions in a new file, declare them in the header of that folder, and give it a name in
// `Format` and a row in format.cpp. Detection, `--from`, `--to` and the fuzzers all follow the table.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/contents.hpp"
#include "minesweeper/formats/format.hpp"
#include "support/io/input.hpp"

namespace minesweeper {

enum class Content { layout, position, game };

/// What a format can hold.
struct FormatCapacity {
  Content content;
  /// The square to open first, beside a layout.
  bool start = false;
  /// What the mouse did, and so more than the moves.
  bool mouse = false;
};

/// How a format is told. Each has only the tests that suit it, and detect.cpp says in which order they are tried.
struct FormatDetector {
  /// A binary format: whether the header is surely its own, and whether the start of a damaged file could be.
  bool (*bytes)(std::string_view) = nullptr;
  bool (*damaged)(std::string_view) = nullptr;
  /// A text with a header: whether a line, without its comment or else with the line above it, is that header.
  bool (*line)(std::string_view) = nullptr;
  bool (*lines)(std::string_view above, std::string_view line) = nullptr;
  /// Where a typed board may have a line like that header: whether the whole text bears it out.
  bool (*whole)(const io::File&) = nullptr;
  /// A text without a header is judged as a whole.
  bool (*text)(const io::File&, Content wanted) = nullptr;
};

/// A format that is written has the function for its content.
struct FormatWriter {
  /// `index` counts the layouts of one file from 0.
  std::string (*layout)(const Field&, std::size_t index) = nullptr;
  /// Throws io::InputError unless one file holds `count` layouts of this size. Without it there is no limit.
  void (*limits)(Size, std::size_t count) = nullptr;
  std::string (*position)(const View&) = nullptr;
  std::string (*game)(const Recording&) = nullptr;
};

struct FormatRow {
  Format format;
  /// As `--from` and `--to` spell it.
  std::string_view name;
  /// As a sentence names it.
  std::string_view title;
  /// Those that tell a damaged file, with spaces between them.
  std::string_view extensions;
  FormatCapacity holds;
  FormatDetector detect;
  FileContents (*read)(const io::File&);
  FormatWriter write{};
};

std::span<const FormatRow> format_rows();
const FormatRow& format_row(Format format);

inline std::string_view format_name(Format format) { return format_row(format).name; }
inline Content content_of(Format format) { return format_row(format).holds.content; }
inline bool holds_start(Format format) { return format_row(format).holds.start; }
inline bool is_replay(Format format) { return format_row(format).holds.mouse; }

/// Names with their formats, for a choice among them.
using FormatNames = std::vector<std::pair<std::string, Format>>;

/// For `--from`: every format.
FormatNames readable_formats();
/// For `--to`: every format that can be written, and those of them that hold layouts.
FormatNames writable_formats();
FormatNames layout_formats();

}  // namespace minesweeper
