minesweeper_room(io)
