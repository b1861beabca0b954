minesweeper_tests(stories USES
  minesweeper::cli
)
