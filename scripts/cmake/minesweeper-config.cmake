# What find_package(minesweeper) reads.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
include("${CMAKE_CURRENT_LIST_DIR}/minesweeper-targets.cmake")
