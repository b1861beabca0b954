minesweeper_room(battleships USES minesweeper::chance minesweeper::companion_shell fmt::fmt)
minesweeper_program(battleships USES minesweeper::battleships)
