minesweeper_tests(support USES
  minesweeper::chance
  minesweeper::io
  minesweeper::json
  minesweeper::program
  minesweeper::process
  minesweeper::sqlite
  minesweeper::terminal
  rapidcheck
)
