set(CURSES_NEED_NCURSES TRUE)
set(CURSES_NEED_WIDE TRUE)
find_package(Curses REQUIRED)
find_package(Threads REQUIRED)

minesweeper_room(terminal COLD USES minesweeper::io minesweeper::process Threads::Threads ${CURSES_LIBRARIES})
target_include_directories(minesweeper_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
# ncurses would otherwise make macros of `move`, `erase` and `clear`.
target_compile_definitions(minesweeper_terminal PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
