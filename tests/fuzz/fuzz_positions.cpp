#include "fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using minesweeper::Format;
  minesweeper::testing::hold_to_promises(
      data, size, minesweeper::Content::position,
      {Format::mine, Format::analysis, Format::board, Format::minesweepr, Format::printed, Format::typed});
  return 0;
}
