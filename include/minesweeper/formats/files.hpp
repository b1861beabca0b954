#pragma once
// Reading and writing files. Link minesweeper::files.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "minesweeper/domain/rule_error.hpp"
#include "minesweeper/formats/contents.hpp"
#include "minesweeper/formats/format.hpp"

namespace minesweeper {

/// A file that cannot be read, or content that a format cannot hold. The message names the cause, and the place in the
/// file where there is one.
class FileError : public RuleError {
 public:
  using RuleError::RuleError;
};

/// A file in memory, and how to read it.
struct FileSource {
  /// For messages. Its extension tells the format of a damaged file.
  std::string name{};
  std::string bytes{};
  /// Without it, the content tells the format.
  std::optional<Format> format{};
  /// If set, it is told of each flaw that the reader reads past.
  std::function<void(const std::string&)> warn{};
};

// Each function throws FileError for a bad file, or one that holds something else than what is asked for.

/// Reads a file of at most 16 MiB from the disk.
FileSource load_file(const std::filesystem::path& path);

/// A game gives its layout, with its first opening as the start.
std::vector<Field> parse_fields(const FileSource& file);
/// A screenshot is a position, and a game gives the one at its end. With any signs, the file is read as a typed board.
std::vector<SavedPosition> parse_positions(const FileSource& file, const Signs& signs = {});
std::vector<Recording> parse_recordings(const FileSource& file);

// The bytes of a file. Each throws FileError for another format, and RuleError for a square off the board.

/// As `grid`, `numbers`, `mbf`, `mbf_hex`, `pttacg` or `tatham`. Only `grid` and `tatham` keep the start.
std::string to_bytes(const std::vector<Field>& fields, Format format);
/// As `mine`.
std::string to_bytes(const View& view, Format format);
/// As `rawvf` or `script`.
std::string to_bytes(const Recording& game, Format format);

}  // namespace minesweeper
