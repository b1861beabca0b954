find_package(fmt REQUIRED)
minesweeper_room(render USES minesweeper::domain fmt::fmt)
