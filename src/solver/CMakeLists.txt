minesweeper_room(solver USES minesweeper::domain)
