cmake_minimum_required(VERSION 3.25)
project(
  minesweeper
  VERSION 0.1.0
  DESCRIPTION "Minesweeper, with a bot that proves its moves"
  LANGUAGES CXX)

# Names each library once to Apple's linker, which warns of repeats.
if(POLICY CMP0156)
  cmake_policy(SET CMP0156 NEW)
endif()

include(CMakeDependentOption)
option(MINESWEEPER_PROGRAMS "Build the programs as well as the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(MINESWEEPER_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} MINESWEEPER_PROGRAMS OFF)
option(MINESWEEPER_FILES "Build minesweeper::files, which reads, writes and reviews files" ${MINESWEEPER_PROGRAMS})
option(MINESWEEPER_PYTHON "Build the Python module" OFF)
option(MINESWEEPER_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(MINESWEEPER_WERROR "Treat warnings as errors" OFF)
option(MINESWEEPER_UNITY "Compile each target as one unit" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(scripts/cmake/Rooms.cmake)

if(MINESWEEPER_PROGRAMS)
  minesweeper_add_folders(src)
elseif(MINESWEEPER_PYTHON)
  minesweeper_need_rooms(python_targets learning)
  add_subdirectory(src/python)
elseif(MINESWEEPER_WEB_SOURCES)
  include(scripts/cmake/Web.cmake)
endif()
include(scripts/cmake/Library.cmake)

if(MINESWEEPER_PROGRAMS AND MINESWEEPER_INSTALL)
  include(scripts/cmake/Package.cmake)
endif()

if(MINESWEEPER_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck QUIET)
  minesweeper_add_folders(tests)
endif()
