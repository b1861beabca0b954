# For Emscripten: the libraries that the rooms look for. fmt and nlohmann/json are used as headers, from
# MINESWEEPER_WEB_HEADERS. The parts that read of zlib, libpng, libjpeg-turbo and libmd are compiled from
# MINESWEEPER_WEB_SOURCES. iconv is part of Emscripten's C library.

enable_language(C)
set(web_include ${PROJECT_BINARY_DIR}/libraries)
set(zlib ${MINESWEEPER_WEB_SOURCES}/zlib)
set(png ${MINESWEEPER_WEB_SOURCES}/libpng1.6)
set(jpeg ${MINESWEEPER_WEB_SOURCES}/libjpeg-turbo)
set(md ${MINESWEEPER_WEB_SOURCES}/libmd)

# Copied, as their neighbours are the headers of another system.
file(COPY ${MINESWEEPER_WEB_HEADERS}/fmt ${MINESWEEPER_WEB_HEADERS}/nlohmann ${md}/include/sha1.h
  DESTINATION ${web_include})
configure_file(${png}/scripts/pnglibconf.h.prebuilt ${web_include}/pnglibconf.h COPYONLY)
file(CONFIGURE OUTPUT ${web_include}/config.h CONTENT "")
block()
  set(JPEG_LIB_VERSION 62)
  set(VERSION 2.1.5)
  set(LIBJPEG_TURBO_VERSION_NUMBER 2001005)
  set(BITS_IN_JSAMPLE 8)
  set(MEM_SRCDST_SUPPORTED 1)
  set(D_ARITH_CODING_SUPPORTED 1)
  set(INLINE inline)
  set(SIZE_T 4)
  foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${jpeg}/${header}.in ${web_include}/${header})
  endforeach()
endblock()

function(minesweeper_web_library name folder)
  list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.c")
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${web_include} ${folder})
  target_compile_options(${name} PRIVATE -O2 -w)
endfunction()

minesweeper_web_library(web_zlib ${zlib} adler32 crc32 inffast inflate inftrees zutil)
minesweeper_web_library(web_png ${png}
  png pngerror pngget pngmem pngread pngrio pngrtran pngrutil pngset pngtrans)
target_link_libraries(web_png PRIVATE web_zlib)
minesweeper_web_library(web_jpeg ${jpeg}
  jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor jddctmgr jdhuff jdinput jdmainct jdmarker
  jdmaster jdmerge jdphuff jdpostct jdsample jerror jidctflt jidctfst jidctint jidctred jmemmgr jmemnobs jquant1
  jquant2 jsimd_none jutils)
minesweeper_web_library(web_md ${md}/src sha1)
add_library(PNG::PNG ALIAS web_png)
add_library(JPEG::JPEG ALIAS web_jpeg)
set(MINESWEEPER_MD_INCLUDE_DIR ${web_include})
set(MINESWEEPER_MD_LIBRARY web_md)

add_library(web_headers INTERFACE)
target_include_directories(web_headers SYSTEM INTERFACE ${web_include})
target_compile_definitions(web_headers INTERFACE FMT_HEADER_ONLY)
foreach(target fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv)
  add_library(${target} ALIAS web_headers)
endforeach()

# So that each find_package takes the targets above.
foreach(package fmt nlohmann_json iconv png jpeg)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake "")
endforeach()
