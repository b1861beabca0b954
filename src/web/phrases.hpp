#pragma once
// What only the web page says of a game. The names of its controls are in page/labels.js.

#include "render/text.hpp"

namespace minesweeper::web::phrases {

inline constexpr Phrase total_from_counter{
    "The total of {0} mines is taken from the counter and the flags. If it is wrong, correct the board.",
    "El total de {0} minas sale del contador y de las banderas. Si está mal, corrige el tablero."};

inline constexpr Phrase edges_are_its_own{
    "The edges are taken for the board's own. If it goes on, say where in “Correct the board”.",
    "Se entiende que los bordes son los del tablero. Si continúa, indica por dónde en «Corregir el tablero»."};
inline constexpr Phrase at_a_density{"The other risks are estimates, at a density of {0} mines.",
                                     "Los demás riesgos son estimaciones, con un {0} de minas."};

inline constexpr Phrase wrong_flags{"Wrong flags, on safe squares: {0}.",
                                    "Banderas erróneas, en casillas seguras: {0}."};

}  // namespace minesweeper::web::phrases
