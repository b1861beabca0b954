#pragma once

#include <cstddef>
#include <functional>
#include <string>

namespace io {

/// The most bytes in a file that is read whole, and in a line of one that is streamed.
inline constexpr std::size_t size_limit = std::size_t{16} * 1024 * 1024;

/// A file that was read whole, with its name for messages.
struct File {
  std::string name;
  std::string bytes;
  /// If set, its reader tells it of each flaw that it reads past, as `FILE:LINE: cause`.
  std::function<void(const std::string&)> warn{};
};

/// A file that is read a piece at a time. An empty piece ends it.
struct Stream {
  std::string name;
  std::function<std::string()> read;
};

/// Opens a file, or standard input for `-`. Throws InputError if it is missing, forbidden or a directory.
Stream open_stream(const std::string& path);
/// Bytes in memory, as a stream.
Stream stream_of(File file);
/// Throws InputError past `size_limit`.
void check_size(const File& file);
/// Throws as `open_stream` does, and past `size_limit`.
File read_file(const std::string& path);

}  // namespace io
