find_package(nlohmann_json REQUIRED)
minesweeper_tests(proofs USES minesweeper::cli nlohmann_json::nlohmann_json)
