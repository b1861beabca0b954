minesweeper_tests(formats USES minesweeper::cli)
