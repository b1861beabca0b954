#pragma once

#include <iostream>
#include <string_view>

/// Prints a story's scenario as its test goes through it.
namespace minesweeper::story {

inline void as_a(std::string_view who, std::string_view wish, std::string_view benefit) {
  std::cout << "  As " << who << ", I want " << wish << ", so that " << benefit << ".\n";
}

inline void given(std::string_view state) { std::cout << "    Given " << state << '\n'; }
inline void when(std::string_view event) { std::cout << "    When " << event << '\n'; }
inline void then(std::string_view outcome) { std::cout << "    Then " << outcome << '\n'; }
/// Prints a board or a log as it is.
inline void show(std::string_view text) { std::cout << text; }

}  // namespace minesweeper::story
