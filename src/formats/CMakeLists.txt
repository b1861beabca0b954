find_package(nlohmann_json REQUIRED)
find_library(MINESWEEPER_MD_LIBRARY md REQUIRED)
minesweeper_room(formats COLD USES minesweeper::domain minesweeper::io)
target_link_libraries(minesweeper_formats PRIVATE nlohmann_json::nlohmann_json ${MINESWEEPER_MD_LIBRARY})
