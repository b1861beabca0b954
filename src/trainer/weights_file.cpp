#include "trainer/weights_file.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>

namespace minesweeper::trainer {

std::string weights_text(const Nets& nets, std::string_view command) {
  constexpr std::size_t words_a_line = 10;
  const auto words = std::bit_cast<std::array<std::uint32_t, sizeof(Nets) / sizeof(float)>>(nets);
  std::string text = fmt::format("// The bits of each float of `Nets`. Made by: {}", command);
  for (std::size_t index = 0; index < words.size(); ++index) {
    text += fmt::format("{}{:#010x},", index % words_a_line == 0 ? "\n" : " ", words[index]);
  }
  return text + "\n";
}

}  // namespace minesweeper::trainer
