minesweeper_room(generator USES minesweeper::solver)
