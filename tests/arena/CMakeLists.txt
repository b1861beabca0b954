find_package(nlohmann_json REQUIRED)
minesweeper_tests(arena USES
  minesweeper::cli
  nlohmann_json::nlohmann_json
)
add_dependencies(arena_tests minesweeper)
