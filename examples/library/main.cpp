// Deals a board, lets the bot play it, and asks for the odds after each move.

#include <iostream>
#include <minesweeper/bot/bot.hpp>
#include <minesweeper/domain/board.hpp>
#include <minesweeper/domain/deal.hpp>
#include <minesweeper/render/caption.hpp>
#include <minesweeper/render/picture.hpp>
#include <minesweeper/solver/odds.hpp>

namespace ms = minesweeper;

int main() {
  const ms::Setup setup{.level = ms::beginner, .first_click = ms::FirstClick::unprotected, .start = {0, 0}};
  ms::Board board(ms::deal(setup, 42));
  ms::Bot bot({.strength = ms::Strength::strong, .start = setup.start});

  while (!board.is_over()) {
    const ms::Decision decision = bot.next(board.view());
    std::cout << ms::describe(decision.move) << ". " << ms::explain(board.view(), decision) << '\n';
    board.apply(decision.move);
    std::cout << "  Covered squares now proved safe: " << ms::Odds(board.view()).safe_squares().size() << '\n';
  }

  std::cout << ms::draw(board) << (board.result() == ms::Result::won ? "Won.\n" : "Lost.\n");
}
