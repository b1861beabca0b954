find_package(CLI11 REQUIRED)
minesweeper_room(arguments COLD USES minesweeper::io)
target_link_libraries(minesweeper_arguments PRIVATE CLI11::CLI11)
