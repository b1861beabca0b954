minesweeper_room(chance)
