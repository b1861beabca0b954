minesweeper_tests(review USES minesweeper::review)
