minesweeper_room(review USES minesweeper::bot minesweeper::formats)
