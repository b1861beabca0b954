cmake_minimum_required(VERSION 3.25)
project(watch_the_bot LANGUAGES CXX)

set(MINESWEEPER_GIT_URL "" CACHE STRING "Fetch minesweeper from this repository, in place of an installed copy")
set(MINESWEEPER_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")
option(WITH_FILES "Build review_a_game too, which needs minesweeper::files" OFF)

if(MINESWEEPER_GIT_URL)
  set(MINESWEEPER_FILES ${WITH_FILES})
  include(FetchContent)
  FetchContent_Declare(minesweeper GIT_REPOSITORY ${MINESWEEPER_GIT_URL} GIT_TAG ${MINESWEEPER_GIT_TAG})
  FetchContent_MakeAvailable(minesweeper)
elseif(WITH_FILES)
  find_package(minesweeper 0.1 REQUIRED COMPONENTS files)
else()
  find_package(minesweeper 0.1 REQUIRED)
endif()

add_executable(watch_the_bot main.cpp)
target_link_libraries(watch_the_bot PRIVATE minesweeper::minesweeper)

add_executable(count_wins count_wins.cpp)
target_link_libraries(count_wins PRIVATE minesweeper::minesweeper)

if(WITH_FILES)
  add_executable(review_a_game review_a_game.cpp)
  target_link_libraries(review_a_game PRIVATE minesweeper::files)
endif()
