#pragma once
// What a page says of a game. The names of its controls are in viewer/labels.js.

#include "render/text.hpp"

namespace minesweeper::page_phrases {

inline constexpr Phrase bot_plays{"The bot plays Minesweeper", "El bot juega al Buscaminas"};
inline constexpr Phrase caption{"Move {0} of {1}: {2}", "Jugada {0} de {1}: {2}"};

}  // namespace minesweeper::page_phrases
