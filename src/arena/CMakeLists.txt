find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
minesweeper_room(arena USES
  minesweeper::bot
  minesweeper::chance
  fmt::fmt
  TBB::tbb
)
