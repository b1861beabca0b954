minesweeper_tests(trainer USES minesweeper::trainer)
add_dependencies(trainer_tests trainer)
