cmake_minimum_required(VERSION 3.25)
project(
  minesweeper
  VERSION 0.1.0
  DESCRIPTION "Minesweeper, with a bot that proves its moves"
  LANGUAGES CXX)

option(MINESWEEPER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(MINESWEEPER_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(scripts/cmake/Rooms.cmake)

if(MINESWEEPER_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

minesweeper_add_folders(src)
if(MINESWEEPER_TESTS)
  minesweeper_add_folders(tests)
endif()
