find_package(TBB REQUIRED)
minesweeper_room(cli COLD USES
  minesweeper::analysis
  minesweeper::formats
  minesweeper::generator
  minesweeper::play
  minesweeper::program
  minesweeper::report
  minesweeper::review
  TBB::tbb
)
minesweeper_program(minesweeper USES minesweeper::cli)
