// Reads a replay or a command file, and prints what the review says of each risky move.

#include <iostream>
#include <minesweeper/formats/files.hpp>
#include <minesweeper/render/caption.hpp>
#include <minesweeper/review/judge.hpp>

namespace ms = minesweeper;

namespace {

void print_review(const ms::JudgedGame& game) {
  std::cout << "3BV " << game.bbbv << ", of which " << game.bbbv_solved << " solved.\n";
  for (const ms::JudgedMove& move : game.moves) {
    if (move.verdict) {
      std::cout << ms::describe(move.played.move()) << ": " << move.remark << '\n';
    }
  }
}

int review_file(const char* path) {
  try {
    for (const ms::Recording& game : ms::parse_recordings(ms::load_file(path))) {
      print_review(ms::judge_game(game));
    }
    return 0;
  } catch (const ms::FileError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: review_a_game FILE\n";
    return 2;
  }
  return review_file(argv[1]);
}
