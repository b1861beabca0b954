find_package(fmt REQUIRED)
add_subdirectory(shell)
add_subdirectory(battleships)
add_subdirectory(mars_rover)
