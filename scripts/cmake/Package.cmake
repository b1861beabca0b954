# The programs that users get, with their man pages and completion, and the Debian package of it all.

# Everything that `cmake --install` needs.
add_custom_target(products ALL)
add_dependencies(products ${library_targets} ${files_targets})

foreach(program IN ITEMS minesweeper battleships mars-rover)
  set(manual ${PROJECT_BINARY_DIR}/manuals/${program})
  add_custom_command(OUTPUT ${manual}.6.gz ${manual}.bash
    COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/write_manual.py $<TARGET_FILE:${program}> ${PROJECT_BINARY_DIR}/manuals
    DEPENDS ${program} ${CMAKE_CURRENT_LIST_DIR}/write_manual.py
    COMMENT "Writing the man page and completion of ${program}"
    VERBATIM)
  target_sources(products PRIVATE ${manual}.6.gz ${manual}.bash)
  install(TARGETS ${program})
  install(FILES ${manual}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${manual}.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The minesweeper contributors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION
  "Play in the terminal, watch a bot explain each move, analyse a position, review
a lost game, or referee your own bot. With a C++ library, and two more grid
games: battleships and mars-rover.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libfmt-dev, libmd-dev, libpng-dev, libjpeg-dev")
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/node_modules/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
