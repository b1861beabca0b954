#pragma once
// The phrases of a review's figures and headings.

#include <array>

#include "render/text.hpp"

namespace minesweeper::review_phrases {

inline constexpr Phrase player{"Player: {0}", "Jugador: {0}"};
inline constexpr Phrase program{"Program: {0}", "Programa: {0}"};
inline constexpr Phrase mode{"Mode (the risks assume the standard game): {0}",
                             "Modo (los riesgos suponen el juego normal): {0}"};

/// By Result.
inline constexpr std::array results{Phrase{"unfinished", "sin terminar"}, Phrase{"won", "ganada"},
                                    Phrase{"lost", "perdida"}};
inline constexpr Phrase result{"{0}: {1} after {2}", "{0}: partida {1} tras {2}"};
inline constexpr Phrase solved{"{0} solved", "resuelto {0}"};

inline constexpr Plural clicks{{"1 click", "1 clic"}, {"{0} clicks", "{0} clics"}};
inline constexpr Plural chords{{"1 chord", "1 para abrir alrededor"}, {"{0} chords", "{0} para abrir alrededor"}};
inline constexpr Phrase by_button{"{0} ({1} left, {2} right, {3})",
                                  "{0} ({1} del botón izquierdo, {2} del derecho, {3})"};
inline constexpr Phrase efficiency{"efficiency {0}%", "eficiencia del {0}%"};

inline constexpr Phrase no_guess{"No guess", "Ninguna apuesta"};
inline constexpr Phrase survival{"{0}; chance to survive: {1}", "{0}; probabilidad de sobrevivir: {1}"};
inline constexpr Phrase estimated_survival{"{0}; estimated chance to survive: {1}",
                                           "{0}; probabilidad estimada de sobrevivir: {1}"};
inline constexpr Plural unjudged{{"1 guess was not judged: the review passed its work budget",
                                  "1 apuesta no se ha juzgado: la revisión superó el límite de trabajo"},
                                 {"{0} guesses were not judged: the review passed its work budget",
                                  "{0} apuestas no se han juzgado: la revisión superó el límite de trabajo"}};

inline constexpr Phrase move{"Move {0}: {1}.", "Jugada {0}: {1}."};
inline constexpr Phrase timed_move{"Move {0} at {1}: {2}.", "Jugada {0}, a los {1}: {2}."};
inline constexpr Phrase fatal_position{"The position before move {0}, which stepped on {1}:",
                                       "La posición antes de la jugada {0}, que pisó {1}:"};

inline constexpr Phrase survived{"survived: {0}", "sobrevivió a: {0}"};
inline constexpr Plural games{{"1 game", "1 partida"}, {"{0} games", "{0} partidas"}};
inline constexpr Plural won{{"1 won", "1 ganada"}, {"{0} won", "{0} ganadas"}};
inline constexpr Plural lost{{"1 lost", "1 perdida"}, {"{0} lost", "{0} perdidas"}};
inline constexpr Phrase totals{"{0}: {1}, {2}, {3} unfinished", "{0}: {1}, {2}, {3} sin terminar"};

}  // namespace minesweeper::review_phrases
