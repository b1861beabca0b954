minesweeper_tests(companions USES minesweeper::battleships minesweeper::mars_rover)
add_dependencies(companions_tests battleships mars-rover)
