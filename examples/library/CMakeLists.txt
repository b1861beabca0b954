cmake_minimum_required(VERSION 3.25)
project(watch_the_bot LANGUAGES CXX)

set(MINESWEEPER_GIT_URL "" CACHE STRING "Fetch minesweeper from this repository, in place of an installed copy")
set(MINESWEEPER_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(MINESWEEPER_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(minesweeper GIT_REPOSITORY ${MINESWEEPER_GIT_URL} GIT_TAG ${MINESWEEPER_GIT_TAG})
  FetchContent_MakeAvailable(minesweeper)
else()
  find_package(minesweeper 0.1 REQUIRED)
endif()

add_executable(watch_the_bot main.cpp)
target_link_libraries(watch_the_bot PRIVATE minesweeper::minesweeper)
