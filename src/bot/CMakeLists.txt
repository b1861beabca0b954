minesweeper_room(bot USES minesweeper::solver)
