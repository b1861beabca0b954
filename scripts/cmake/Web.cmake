# For Emscripten: the target web_page, which writes index.html in the build folder. scripts/build-web configures it.

add_compile_options(-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
include(${CMAKE_CURRENT_LIST_DIR}/WebLibraries.cmake)

# The arena needs threads and processes, so it is left out, with the reports on its runs.
add_library(minesweeper_arena INTERFACE)
add_library(minesweeper::arena ALIAS minesweeper_arena)
minesweeper_need_rooms(web_targets web)
file(GLOB run_reports ${PROJECT_SOURCE_DIR}/src/report/runs/*.cpp)
set_source_files_properties(${run_reports} TARGET_DIRECTORY minesweeper_report PROPERTIES HEADER_FILE_ONLY ON)
list(REMOVE_ITEM web_targets minesweeper_arena)
set_target_properties(${web_targets} PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# The linker keeps what is exported, and takes it from the room.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/engine.cpp CONTENT "")
add_executable(engine ${PROJECT_BINARY_DIR}/engine.cpp)
target_link_libraries(engine PRIVATE minesweeper::web)
target_link_options(engine PRIVATE
  # conda-forge's wasm-opt, which higher levels run, is too old for its compiler.
  -O1 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --no-entry
  # This picks the C library that the package has built already.
  -sASSERTIONS=1
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB
  -sEXPORTED_FUNCTIONS=_minesweeper_answer,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction,UTF8ToString,stringToNewUTF8)

set(engine ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/engine)
add_custom_command(OUTPUT ${engine}.base64 DEPENDS engine VERBATIM
  COMMAND sh -c "gzip --best --no-name <\"$0.wasm\" | base64 --wrap=0 >\"$0.base64\"" ${engine})

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/web/page/* src/report/html/viewer/* examples/*.txt)
add_custom_command(OUTPUT index.html VERBATIM
  DEPENDS ${engine}.base64 ${page_sources} ${CMAKE_CURRENT_LIST_DIR}/write_web_page.cmake
  COMMAND ${CMAKE_COMMAND} -DENGINE=${engine} -DSOURCES=${MINESWEEPER_WEB_SOURCES} -DHEADERS=${MINESWEEPER_WEB_HEADERS}
    -DOUTPUT=index.html -P ${CMAKE_CURRENT_LIST_DIR}/write_web_page.cmake)
add_custom_target(web_page DEPENDS index.html)
