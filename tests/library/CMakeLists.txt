minesweeper_tests(library USES minesweeper::files)
