#include "cli/program.hpp"

#include "support/program/shell.hpp"

namespace minesweeper::cli {
namespace {

void define_commands(program::Shell& shell) {
  for (const auto add : {add_bot, add_play, add_script, add_analyse, add_review, add_coach, add_drill, add_generate,
                         add_convert, add_bench, add_merge, add_arena, add_engine}) {
    add(shell);
  }
  program::add_examples(shell.app(),
                        {{"minesweeper --bot --seed 42", "Watch a game, with the reason for every move."},
                         {"minesweeper play --level expert", "Play one yourself."},
                         {"minesweeper review lost.avf", "Learn whether a loss was a mistake or bad luck."},
                         {"minesweeper coach replays", "Learn from many games what to practise."},
                         {"minesweeper bench --help", "See the options of one command."}});
}

}  // namespace

program::Program definition() {
  return {"minesweeper", "Minesweeper, with a bot that proves its moves", define_commands};
}

}  // namespace minesweeper::cli
