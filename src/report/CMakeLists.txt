# The renderers that are not installed: JSON, HTML, SVG, and the reports on the rooms above the bot.
find_package(nlohmann_json REQUIRED)
minesweeper_room(report COLD USES
  minesweeper::arena
  minesweeper::generator
  minesweeper::io
  minesweeper::render
  minesweeper::review
  nlohmann_json::nlohmann_json
)
include(page/embed.cmake)
