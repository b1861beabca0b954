minesweeper_tests(web USES minesweeper::web)
