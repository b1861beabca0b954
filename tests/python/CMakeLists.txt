# The package's tests, on the copy in the build folder. scripts/gates/python runs them on an installed wheel.
if(MINESWEEPER_PYTHON)
  add_custom_target(python_tests)
  add_dependencies(python_tests _core minesweeper)
  add_test(NAME python COMMAND Python::Interpreter -B -m pytest --quiet ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(python PROPERTIES TIMEOUT 900
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;MINESWEEPER_PROGRAM=$<TARGET_FILE:minesweeper>")
endif()
