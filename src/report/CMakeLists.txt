# The renderers that are not installed: JSON, HTML, SVG, and the reports on the rooms above the bot.
minesweeper_room(report COLD USES
  minesweeper::analysis
  minesweeper::arena
  minesweeper::generator
  minesweeper::io
  minesweeper::json
  minesweeper::render
  minesweeper::review
)

# Joins the page's HTML and the viewer into page_parts.hpp, cut where the language and the game's data go.
include(${PROJECT_SOURCE_DIR}/scripts/cmake/JoinModules.cmake)
block()
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/html)
  file(GLOB viewer CONFIGURE_DEPENDS ${folder}/viewer/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/page.html ${folder}/page.js ${viewer})
  file(READ ${folder}/page.html page)
  file(READ ${folder}/viewer/viewer.css STYLE)
  minesweeper_join_modules(SCRIPT ${folder}/page.js)
  set(LANGUAGE ")page\";\ninline constexpr std::string_view before_game = R\"page(")
  set(GAME ")page\";\ninline constexpr std::string_view after_game = R\"page(")
  string(CONFIGURE "${page}" page @ONLY)
  file(CONFIGURE OUTPUT generated/page_parts.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace minesweeper::page_parts {
inline constexpr std::string_view before_language = R"page(@page@)page";
}
]])
endblock()
target_include_directories(minesweeper_report SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
