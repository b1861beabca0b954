minesweeper_tests(terminal USES minesweeper::terminal)
