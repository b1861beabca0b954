minesweeper_room(domain USES minesweeper::chance)
