#include "formats/byte_reader.hpp"

namespace minesweeper {

FileFault ByteReader::fault(std::size_t back) const {
  return {{file_->name, 0, 0, static_cast<std::size_t>(rest_.data() - file_->bytes.data()) - back}, format_};
}

std::string_view ByteReader::take(std::size_t count) {
  if (count > rest_.size()) {
    refuse_end();
  }
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

ByteReader ByteReader::section(std::size_t count, std::string_view part) {
  enter(part);
  ByteReader inner = *this;
  inner.rest_ = take(count);
  return inner;
}

std::string_view ByteReader::take_through(std::string_view mark) {
  const std::string_view taken = take(rest_.find(mark));
  take(mark.size());
  return taken;
}

std::uint32_t ByteReader::number(std::size_t length) {
  std::uint32_t value = 0;
  for (const char byte : take(length)) {
    value = value << 8U | static_cast<unsigned char>(byte);
  }
  return value;
}

void ByteReader::refuse_end() const {
  FileFault end = fault();
  *end.place.offset += rest_.size();
  const bool is_cut = end.place.offset == file_->bytes.size();
  end.raise((is_cut ? "the file ends inside " : "the stated length is too short for ") + std::string(part_));
}

int byte_at(std::string_view bytes, std::size_t offset) {
  return offset < bytes.size() ? static_cast<unsigned char>(bytes[offset]) : 0;
}

}  // namespace minesweeper
