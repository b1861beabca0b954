minesweeper_tests(proofs USES minesweeper::bot)
