minesweeper_tests(render USES minesweeper::render)
