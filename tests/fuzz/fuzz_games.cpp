#include "fuzz/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using minesweeper::Format;
  minesweeper::testing::hold_to_promises(data, size, minesweeper::Content::game,
                                         {Format::rawvf, Format::script, Format::log});
  return 0;
}
