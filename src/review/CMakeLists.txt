minesweeper_room(review USES minesweeper::analysis minesweeper::chance minesweeper::formats minesweeper::render)
