find_package(nlohmann_json REQUIRED)
minesweeper_room(json COLD USES minesweeper::text $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
