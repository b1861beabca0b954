minesweeper_tests(stories USES
  minesweeper::battleships
  minesweeper::cli
  minesweeper::mars_rover
)
