minesweeper_room(web COLD USES minesweeper::formats minesweeper::json minesweeper::report minesweeper::review)
