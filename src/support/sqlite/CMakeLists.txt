find_package(SQLite3 REQUIRED)
minesweeper_room(sqlite COLD USES ${SQLite3_LIBRARIES})
target_include_directories(minesweeper_sqlite SYSTEM PRIVATE ${SQLite3_INCLUDE_DIRS})
