#pragma once
// What only the web page says of a game. The names of its controls are in page/labels.js.

#include "render/text.hpp"

namespace minesweeper::web::phrases {

inline constexpr Phrase total_from_counter{
    "The total of {0} mines is taken from the counter and the flags. If it is wrong, correct the board.",
    "El total de {0} minas sale del contador y de las banderas. Si está mal, corrige el tablero."};

inline constexpr Phrase wrong_flags{"Wrong flags, on safe squares: {0}.",
                                    "Banderas erróneas, en casillas seguras: {0}."};

}  // namespace minesweeper::web::phrases
