find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
minesweeper_room(trainer USES minesweeper::bot minesweeper::arguments minesweeper::io TBB::tbb fmt::fmt)
# Lets the optimiser's square roots use vector instructions. Their results are the same.
target_compile_options(minesweeper_trainer PRIVATE -fno-math-errno)
minesweeper_program(trainer USES minesweeper::trainer)
