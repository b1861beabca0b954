// Lets the bot play many Expert games, without proofs.

#include <cstdint>
#include <ctime>
#include <iostream>
#include <minesweeper/bot/fast_bot.hpp>
#include <minesweeper/domain/deal.hpp>

namespace ms = minesweeper;

int main() {
  constexpr std::uint64_t games = 20'000;
  const ms::Setup setup{.level = ms::expert, .first_click = ms::FirstClick::safe, .start = {0, 0}};
  ms::FastBot bot(ms::Strength::fast, setup.start);

  int wins = 0;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    ms::Board board(ms::deal(setup, seed));
    if (bot.play(board) == ms::Result::won) {
      ++wins;
    }
  }
  std::cout << wins << " wins in " << games << " games, at " << games * CLOCKS_PER_SEC / std::clock()
            << " games a CPU-second\n";
}
