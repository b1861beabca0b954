find_package(fmt REQUIRED)
# libmd has no CMake package, and Homebrew's headers are not on the compiler's own path.
find_path(MINESWEEPER_MD_INCLUDE_DIR sha1.h REQUIRED)
find_library(MINESWEEPER_MD_LIBRARY md REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
minesweeper_room(formats COLD USES minesweeper::domain minesweeper::io)
target_include_directories(minesweeper_formats SYSTEM PRIVATE ${MINESWEEPER_MD_INCLUDE_DIR})
target_link_libraries(minesweeper_formats PRIVATE minesweeper::json fmt::fmt $<BUILD_INTERFACE:${MINESWEEPER_MD_LIBRARY}>)
# Public, as the tests and the fuzzers' seeds encode the pictures that they draw.
target_link_libraries(minesweeper_formats PUBLIC PNG::PNG JPEG::JPEG)
