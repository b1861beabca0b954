find_package(nlohmann_json REQUIRED)

minesweeper_room(play COLD USES
  minesweeper::bot
  minesweeper::formats
  minesweeper::generator
  minesweeper::io
  minesweeper::render
  minesweeper::review
  minesweeper::terminal
  nlohmann_json::nlohmann_json
)
target_compile_definitions(minesweeper_play PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
