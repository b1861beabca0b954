minesweeper_room(play COLD USES
  minesweeper::bot
  minesweeper::chance
  minesweeper::formats
  minesweeper::generator
  minesweeper::io
  minesweeper::json
  minesweeper::render
  minesweeper::review
  minesweeper::sqlite
  minesweeper::terminal
)
target_compile_definitions(minesweeper_play PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
