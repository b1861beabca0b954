#pragma once

#include "support/program/program.hpp"

namespace minesweeper::cli {

/// The program `minesweeper`.
program::Program definition();

// Each is in the file of its name, in commands/.
void add_analyse(program::Shell& shell);
void add_arena(program::Shell& shell);
void add_bench(program::Shell& shell);
void add_bot(program::Shell& shell);
void add_coach(program::Shell& shell);
void add_convert(program::Shell& shell);
void add_drill(program::Shell& shell);
void add_engine(program::Shell& shell);
void add_generate(program::Shell& shell);
void add_merge(program::Shell& shell);
void add_play(program::Shell& shell);
void add_review(program::Shell& shell);
void add_script(program::Shell& shell);

}  // namespace minesweeper::cli
