#include "minesweeper/formats/files.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>

#include "domain/known_value.hpp"
#include "domain/moved_from.hpp"
#include "formats/files.hpp"
#include "formats/library/recording_check.hpp"

namespace minesweeper {
namespace {

/// The errors of `io` are not installed, so a caller could not name them.
template <class Call>
auto with_file_errors(const Call& call) {
  try {
    return call();
  } catch (const std::runtime_error& error) {
    throw FileError(error.what());
  }
}

Format known_format(Format format) { return known_value(format, Format::log, "Format"); }

io::File file_of_source(const FileSource& source) {
  known_format(source.format.value_or(Format{}));
  if (source.bytes.size() > io::size_limit) {
    throw io::InputError({source.name}, "is larger than the limit of 16 MiB");
  }
  return {source.name, source.bytes, source.warn};
}

template <class Writer>
void check_writes(Format format, Writer FormatWriter::*writer, const char* content) {
  if (format_row(known_format(format)).write.*writer == nullptr) {
    throw FileError(fmt::format("{} cannot be written as {}", content, format_name(format)));
  }
}

}  // namespace

FileSource load_file(const std::filesystem::path& path) {
  // The system would stop reading the name there, and open another file.
  if (path.native().find('\0') != std::string::npos) {
    throw FileError("the path holds a null character");
  }
  // To `io`, a dash is standard input.
  const std::string name = path == "-" ? "./-" : path.string();
  return {name, with_file_errors([&] { return io::read_file(name).bytes; })};
}

std::vector<Field> parse_fields(const FileSource& file) {
  return with_file_errors([&] { return read_fields(file_of_source(file), file.format); });
}

std::vector<SavedPosition> parse_positions(const FileSource& file, const Signs& signs) {
  return with_file_errors([&] { return read_positions(file_of_source(file), file.format, signs); });
}

std::vector<Recording> parse_recordings(const FileSource& file) {
  return with_file_errors([&] { return read_recordings(file_of_source(file), file.format); });
}

std::string to_bytes(const std::vector<Field>& fields, Format format) {
  check_writes(format, &FormatWriter::layout, "a layout");
  std::string bytes;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Field& field = fields[index];
    static_cast<void>(field.layout.grid().checked_spot(field.start.value_or(Square{})));
    bytes += with_file_errors([&] { return write_field(field, format, index); });
  }
  return bytes;
}

std::string to_bytes(const View& view, Format format) {
  check_writes(format, &FormatWriter::position, "a position");
  refuse_if_moved_from(view.grid());
  return with_file_errors([&] { return write_position(view, format); });
}

std::string to_bytes(const Recording& game, Format format) {
  check_writes(format, &FormatWriter::game, "a game");
  check_recording(game);
  return with_file_errors([&] { return write_game(game, format); });
}

}  // namespace minesweeper
