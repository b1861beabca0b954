#include "cli/run.hpp"

int main(int count, char** words) { return minesweeper::cli::run_process({words + 1, words + count}); }
