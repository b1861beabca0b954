# The rooms whose headers are public, in a build or installed: minesweeper::minesweeper, which needs only fmt, and
# minesweeper::files.

set(library_targets "")
minesweeper_need_rooms(library_targets generator render)
add_library(minesweeper_library INTERFACE)
add_library(minesweeper::minesweeper ALIAS minesweeper_library)
target_link_libraries(minesweeper_library INTERFACE ${library_targets})
set_target_properties(minesweeper_library PROPERTIES EXPORT_NAME minesweeper)

set(files_targets "")
if(MINESWEEPER_FILES)
  minesweeper_need_rooms(files_targets formats review)
  list(REMOVE_ITEM files_targets ${library_targets})
  add_library(minesweeper_files INTERFACE)
  add_library(minesweeper::files ALIAS minesweeper_files)
  target_link_libraries(minesweeper_files INTERFACE ${files_targets} minesweeper_library)
  set_target_properties(minesweeper_files PROPERTIES EXPORT_NAME files)
endif()

if(MINESWEEPER_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/minesweeper)
  set(version_file ${PROJECT_BINARY_DIR}/package/minesweeper-config-version.cmake)

  install(TARGETS minesweeper_library ${library_targets} EXPORT minesweeper-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY include/minesweeper TYPE INCLUDE)
  install(EXPORT minesweeper-targets NAMESPACE minesweeper:: DESTINATION ${config_dir})
  if(MINESWEEPER_FILES)
    install(TARGETS minesweeper_files ${files_targets} EXPORT minesweeper-files-targets)
    install(EXPORT minesweeper-files-targets NAMESPACE minesweeper:: DESTINATION ${config_dir})
  endif()
  write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
  install(FILES scripts/cmake/minesweeper-config.cmake ${version_file} DESTINATION ${config_dir})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
endif()
