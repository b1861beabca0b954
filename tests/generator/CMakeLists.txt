minesweeper_tests(generator USES minesweeper::cli minesweeper::generator)
