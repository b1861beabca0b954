minesweeper_tests(play USES minesweeper::cli)
add_dependencies(play_tests minesweeper)
