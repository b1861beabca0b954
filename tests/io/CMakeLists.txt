minesweeper_tests(io USES minesweeper::io)
