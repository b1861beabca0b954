minesweeper_tests(learning USES minesweeper::learning)
