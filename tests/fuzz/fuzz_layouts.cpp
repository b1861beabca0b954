#include "fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using minesweeper::Format;
  minesweeper::testing::hold_to_promises(
      data, size, minesweeper::Content::layout,
      {Format::grid, Format::numbers, Format::mbf, Format::mbf_hex, Format::pttacg, Format::tatham});
  return 0;
}
