# minesweeper._core, and beside it in the build folder the rest of the package, so that it can be imported from there.
if(NOT MINESWEEPER_PYTHON)
  return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module GLOBAL)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.5 CONFIG REQUIRED)

set(package ${PROJECT_BINARY_DIR}/python/minesweeper)
nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS module.cpp)
minesweeper_configure(_core)
target_link_libraries(_core PRIVATE minesweeper::learning)
target_compile_definitions(_core PRIVATE MINESWEEPER_VERSION="${PROJECT_VERSION}")
# The rooms' functions stay private to the module, and so are called directly.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
nanobind_add_stub(_core_stub MODULE _core OUTPUT ${package}/_core.pyi PYTHON_PATH ${package} DEPENDS _core)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/minesweeper minesweeper/*.py)
file(MAKE_DIRECTORY ${package})
foreach(source IN LISTS sources)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/minesweeper/${source} ${package}/${source} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS _core DESTINATION minesweeper)
  install(FILES ${package}/_core.pyi DESTINATION minesweeper)
endif()
