find_package(rapidcheck REQUIRED)
minesweeper_tests(chance USES minesweeper::chance rapidcheck)
