#include "bot/net/nets.hpp"

#include <cstdint>

namespace minesweeper {

const Nets& trained_nets() {
  alignas(64) static constexpr auto nets = std::bit_cast<Nets>(std::array<std::uint32_t, input_count<Nets>>{
#include "bot/net/weights.inc"
  });
  return nets;
}

}  // namespace minesweeper
