# Usage: cmake -DENGINE=PATH -DSOURCES=FOLDER -DHEADERS=FOLDER -DOUTPUT=FILE -P write_web_page.cmake
# Writes the web page as one file. PATH.js and PATH.base64 are the engine, and the folders those of WebLibraries.cmake.

cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/JoinModules.cmake)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
set(page ${root}/src/web/page)

function(read_files result)
  set(all "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(APPEND all "${text}\n")
  endforeach()
  set(${result} "${all}" PARENT_SCOPE)
endfunction()

read_files(STYLE ${root}/src/report/html/viewer/viewer.css ${page}/app.css)
read_files(WORKER ${ENGINE}.js ${page}/worker.js)
read_files(WASM ${ENGINE}.base64)
read_files(EXAMPLE_POSITION ${root}/examples/position.txt)
read_files(EXAMPLE_GAME ${root}/examples/lost-game.txt)
minesweeper_join_modules(SCRIPT ${page}/app.js)

file(GLOB emscripten ${HEADERS}/../lib/emscripten-*)
read_files(LICENCES ${root}/LICENSE ${SOURCES}/zlib/LICENSE ${SOURCES}/libpng1.6/LICENSE
  ${SOURCES}/libjpeg-turbo/LICENSE.md ${emscripten}/LICENSE ${emscripten}/system/lib/libc/musl/COPYRIGHT)
string(REPLACE "&" "&amp;" LICENCES "${LICENCES}")
string(REPLACE "<" "&lt;" LICENCES "${LICENCES}")

configure_file(${page}/index.html ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
