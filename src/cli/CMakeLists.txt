minesweeper_room(cli COLD USES
  minesweeper::arguments
  minesweeper::formats
  minesweeper::generator
  minesweeper::io
  minesweeper::play
  minesweeper::report
  minesweeper::review
)
target_compile_definitions(minesweeper_cli PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
minesweeper_program(minesweeper USES minesweeper::cli)
