minesweeper_tests(bot USES minesweeper::bot)
