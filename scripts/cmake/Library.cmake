# minesweeper::minesweeper: the rooms whose headers are public, as one target, in a build or installed.

list(TRANSFORM library_rooms PREPEND minesweeper_ OUTPUT_VARIABLE library_targets)
add_library(minesweeper_library INTERFACE)
add_library(minesweeper::minesweeper ALIAS minesweeper_library)
target_link_libraries(minesweeper_library INTERFACE ${library_targets})
set_target_properties(minesweeper_library PROPERTIES EXPORT_NAME minesweeper)

if(MINESWEEPER_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/minesweeper)
  set(version_file ${PROJECT_BINARY_DIR}/package/minesweeper-config-version.cmake)

  install(TARGETS minesweeper_library ${library_targets} EXPORT minesweeper-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/minesweeper TYPE INCLUDE)
  install(EXPORT minesweeper-targets NAMESPACE minesweeper:: DESTINATION ${config_dir})
  write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
  install(FILES scripts/cmake/minesweeper-config.cmake ${version_file} DESTINATION ${config_dir})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
endif()
