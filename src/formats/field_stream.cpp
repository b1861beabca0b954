#include "formats/field_stream.hpp"

#include <utility>

#include "formats/grid_format.hpp"
#include "formats/pttacg.hpp"
#include "formats/tatham.hpp"

namespace minesweeper {
namespace {

bool may_begin_layout(std::string_view line) { return !is_grid_title(line) || is_tatham(line) || is_pttacg(line); }

template <typename Decode>
Field read_one_line(TextReader& text, Format format, Decode decode) {
  Field field = decode(text.line(), FileFault{text.fault().place, format});
  text.advance();
  return field;
}

}  // namespace

FieldStream::FieldStream(io::Stream stream) : text_(std::move(stream), Format::grid, TextReader::Comments::dropped) {
  text_.skip_to(may_begin_layout);
  text_.fault().unless(!text_.at_end(), "there is no board in this file");
}

std::optional<Field> FieldStream::next() {
  skip_end_mark(text_);
  if (text_.at_end()) {
    return std::nullopt;
  }
  place_ = text_.fault().place;
  return read();
}

Field FieldStream::read() {
  if (is_tatham(text_.line())) {
    return read_one_line(text_, Format::tatham, decode_tatham);
  }
  return is_pttacg(text_.line()) ? read_one_line(text_, Format::pttacg, decode_pttacg) : read_grid(text_);
}

}  // namespace minesweeper
