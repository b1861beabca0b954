minesweeper_tests(solver USES minesweeper::solver)
