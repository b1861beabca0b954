# A room is a folder of src/ and a library that links only what it may use.

# Asked of the compiler, as a Mac may build for a processor other than its own, or for two.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" MINESWEEPER_FOR_X86_64)

# Adds every folder of `parent` that has a CMakeLists.txt.
function(minesweeper_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# minesweeper_need_rooms(RESULT room...): adds those rooms, and all that they use, unless they are there already.
# Adds their targets to the list RESULT.
function(minesweeper_need_rooms result)
  foreach(room IN LISTS ARGN)
    if(NOT TARGET minesweeper_${room})
      set(sources ${PROJECT_SOURCE_DIR}/src)
      file(GLOB folder RELATIVE ${sources} ${sources}/${room} ${sources}/support/${room})
      add_subdirectory(${sources}/${folder} ${PROJECT_BINARY_DIR}/src/${folder})
    endif()
    if(NOT minesweeper_${room} IN_LIST ${result})
      list(APPEND ${result} minesweeper_${room})
      get_target_property(used minesweeper_${room} LINK_LIBRARIES)
      list(FILTER used INCLUDE REGEX "^minesweeper::")
      list(TRANSFORM used REPLACE "^minesweeper::" "")
      minesweeper_need_rooms(${result} ${used})
    endif()
  endforeach()
  set(${result} ${${result}} PARENT_SCOPE)
endfunction()

# The settings of all our own code. A target compiles as one unit, which is quicker to build and lets
# small functions inline across files.
function(minesweeper_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-add rounds differently, and would change moves between processors.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
  if(MINESWEEPER_FOR_X86_64)
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
  # GCC 12 sees an overlap in "text" + std::string where there is none (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    COMPILE_WARNING_AS_ERROR ${MINESWEEPER_WERROR}
    UNITY_BUILD ${MINESWEEPER_UNITY}
    UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# minesweeper_room(NAME [COLD] [USES target...]): the library minesweeper::NAME, from the sources in this folder and
# its parts, but main.cpp. A cold room has no hot loop, so it is optimised only lightly, which builds much sooner.
function(minesweeper_room name)
  cmake_parse_arguments(ROOM "COLD" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(minesweeper_${name} STATIC ${sources})
  add_library(minesweeper::${name} ALIAS minesweeper_${name})
  minesweeper_configure(minesweeper_${name})
  if(ROOM_COLD)
    target_compile_options(minesweeper_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  target_include_directories(minesweeper_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(minesweeper_${name} PUBLIC ${ROOM_USES})
  # So that it links into a shared object. GCC would then inline no function that another library could replace.
  set_target_properties(minesweeper_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(minesweeper_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endfunction()

# minesweeper_program(NAME [USES target...]): build/bin/NAME, from this folder's main.cpp.
function(minesweeper_program name)
  cmake_parse_arguments(PROGRAM "" "" "USES" ${ARGN})
  add_executable(${name} main.cpp)
  minesweeper_configure(${name})
  target_link_libraries(${name} PRIVATE ${PROGRAM_USES})
endfunction()

# Sets `result` to whether a file of tests/ includes RapidCheck, itself or through another.
function(minesweeper_includes_rapidcheck file result)
  file(STRINGS ${file} found REGEX "^#include <rapidcheck")
  file(STRINGS ${file} headers REGEX "^#include \"")
  list(TRANSFORM headers REPLACE "^#include \"([^\"]+)\".*" "${PROJECT_SOURCE_DIR}/tests/\\1")
  foreach(header IN LISTS headers)
    if(NOT found AND EXISTS ${header})
      minesweeper_includes_rapidcheck(${header} found)
    endif()
  endforeach()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# minesweeper_tests(NAME [USES target...]): the test program NAME_tests, from this folder's sources.
function(minesweeper_tests name)
  cmake_parse_arguments(TESTS "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  # Few systems package RapidCheck, and the other tests are worth running without it.
  if(rapidcheck IN_LIST TESTS_USES AND NOT TARGET rapidcheck)
    list(REMOVE_ITEM TESTS_USES rapidcheck)
    foreach(source IN LISTS sources)
      minesweeper_includes_rapidcheck(${source} needs_rapidcheck)
      if(needs_rapidcheck)
        list(REMOVE_ITEM sources ${source})
        message(NOTICE "RapidCheck was not found, so ${source} is left out.")
      endif()
    endforeach()
    if(NOT sources)
      return()
    endif()
  endif()
  add_executable(${name}_tests ${sources})
  minesweeper_configure(${name}_tests)
  # Optimising GoogleTest's macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE
    MINESWEEPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MINESWEEPER_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  target_link_libraries(${name}_tests PRIVATE ${TESTS_USES} GTest::gmock GTest::gtest_main)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  add_test(NAME ${name} COMMAND ${name}_tests)
  # Property tests draw the same cases in every run.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT RC_PARAMS=seed=42 TIMEOUT 900)
endfunction()
