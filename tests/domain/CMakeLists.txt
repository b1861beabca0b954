find_package(rapidcheck REQUIRED)
minesweeper_tests(domain USES minesweeper::domain rapidcheck)
