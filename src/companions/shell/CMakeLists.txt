minesweeper_room(companion_shell USES minesweeper::io)
target_compile_definitions(minesweeper_companion_shell PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
