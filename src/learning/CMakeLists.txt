find_package(Threads REQUIRED)
minesweeper_room(learning USES
  minesweeper::arena
  minesweeper::formats
  minesweeper::generator
  minesweeper::report
  Threads::Threads
)
