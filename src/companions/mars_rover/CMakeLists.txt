minesweeper_room(mars_rover USES minesweeper::companion_shell fmt::fmt)
minesweeper_program(mars-rover USES minesweeper::mars_rover)
