minesweeper_tests(cli USES minesweeper::cli)
add_dependencies(cli_tests minesweeper)
