#pragma once

#include <array>

#include "play/phrases.hpp"

/// What the engine tells a player.
namespace minesweeper::play::say {

inline constexpr Plural look_at_clues{{"The marked number settles something. Can you see what? Press i for the move.",
                                       "El número marcado decide algo. ¿Ves qué? Pulsa i para ver la jugada."},
                                      {"Together, the {0} marked numbers settle something. Press i for the move.",
                                       "Juntos, los {0} números marcados deciden algo. Pulsa i para ver la jugada."}};
inline constexpr Phrase look_at_count{
    "Count the mines that are left, beside any marked numbers. Press i for the move.",
    "Cuenta las minas que quedan, junto con los números marcados, si los hay. Pulsa i para ver la jugada."};
inline constexpr Phrase press_to_play{"Press i to play it.", "Pulsa i para jugarla."};
inline constexpr Phrase flag_is_wrong{"Your flag there is wrong.", "Tu bandera ahí está mal."};

inline constexpr Phrase start_at{"Nothing is known yet. {0} is a good place to start.",
                                 "Aún no se sabe nada. {0} es un buen lugar para empezar."};
inline constexpr Phrase open_it{"Open each ✓ square.", "Abre cada ✓ del tablero."};
inline constexpr Phrase flag_it{"Flag each ! square.", "Pon bandera en cada ! del tablero."};
inline constexpr Phrase clue_at{"{0} at {1}", "{0} de {1}"};
inline constexpr Phrase the_total{"board", "tablero"};
// For safe squares, and for mines.
inline constexpr std::array clue_alone{
    Phrase{"The {0} already touches all its mines, so its other neighbours are safe.",
           "El {0} ya toca todas sus minas, así que sus demás vecinas son seguras."},
    Phrase{"The {0} has just as many covered neighbours as mines, so each is a mine.",
           "El {0} tiene tantas vecinas tapadas como minas, así que todas lo son."}};
inline constexpr std::array total_alone{
    Phrase{"Every mine is found, so the rest is safe.", "Ya se conocen todas las minas, así que el resto es seguro."},
    Phrase{"There are as many covered squares as mines.", "Quedan tantas casillas tapadas como minas."}};
inline constexpr Phrase puts_at_least{"the {0} puts at least {1}", "el {0} pone al menos {1}"};
inline constexpr Phrase allows_at_most{"the {0} allows at most {1}", "el {0} admite como mucho {1}"};
inline constexpr Phrase shares_settle_clue{"The {3} lacks {0}. In the squares that they share, {1}. So {2}.",
                                           "El {3} necesita {0} más. En las casillas que comparten, {1}. Luego {2}."};
inline constexpr Phrase shares_settle_total{"The {3} lacks {0}. Among its neighbours, {1}. So {2}.",
                                            "El {3} necesita {0} más. Entre sus vecinas, {1}. Luego {2}."};
inline constexpr Phrase rest_are_safe{"the rest are safe", "las demás son seguras"};
inline constexpr Phrase rest_are_mines{"the rest are mines", "las demás son minas"};
inline constexpr Phrase total_is_spent{"The board lacks {0}, and the marked numbers leave none for other squares.",
                                       "El tablero necesita {0} más, y los números marcados no dejan ninguna libre."};
inline constexpr Phrase total_spills{
    "The board lacks {0}. The marked numbers allow only {1}, and the rest just fill the other squares.",
    "El tablero necesita {0} más. Los números marcados solo admiten {1}, y el resto llena las demás casillas."};
inline constexpr Phrase were_it_safe{"Were {0} safe, {1}.", "Si {0} fuera segura, {1}."};
inline constexpr Phrase were_it_mined{"Were {0} a mine, {1}.", "Si {0} fuera una mina, {1}."};
inline constexpr Phrase would_mine{"the {0} would mine {1}", "el {0} minaría {1}"};
inline constexpr Phrase would_clear{"the {0} would clear {1}", "el {0} despejaría {1}"};
inline constexpr Phrase would_have{"the {0} would have {1}", "el {0} tendría {1}"};
inline constexpr Phrase would_give{"the {0} would give the {1} {2}", "el {0} dejaría al {1} con {2}"};
inline constexpr Phrase too_many_mines{"too many mines", "minas de más"};
inline constexpr Phrase too_few_mines{"too few mines", "minas de menos"};
inline constexpr Phrase every_layout_agrees{
    "Every way to lay the mines that are left around the marked numbers agrees on it.",
    "Todas las formas de repartir las minas que quedan según los números marcados coinciden."};

inline constexpr Phrase guess_at{"No square is provably safe. Guess {0}: {1} risk.",
                                 "Ninguna casilla es segura con certeza. Prueba {0}: riesgo del {1}."};
inline constexpr Phrase estimated_guess_at{"No proof was found. Guess {0}: an estimated {1} risk.",
                                           "No se halló ninguna prueba. Prueba {0}: riesgo estimado del {1}."};
/// In the order of Motive.
inline constexpr std::array motives{
    Phrase{"It is chosen for its low risk.", "Se elige por su bajo riesgo."},
    Phrase{"Nothing can settle this 50/50, so waiting gains nothing.",
           "Nada puede resolver este 50/50, así que esperar no sirve."},
    Phrase{"It is perfect play in this closed region.", "Es la jugada perfecta en esta zona cerrada."},
    Phrase{"It is perfect play from here.", "Es la jugada perfecta desde aquí."},
    Phrase{"It has the best chance to win.", "Da la mayor probabilidad de ganar."}};
inline constexpr Phrase safer_square{"{0} is safer, at {1}, but wins less often.",
                                     "{0} es más segura, con un {1}, pero gana menos veces."};

inline constexpr Phrase risk_legend{"✓ safe  ▁ under 10%  ▃ under 25%  ▅ under 50%  ▇ more  ! mine",
                                    "✓ segura  ▁ <10%  ▃ <25%  ▅ <50%  ▇ más  ! mina"};
inline constexpr Phrase risk_here{"Risk at {0}: {1}", "Riesgo en {0}: {1}"};
inline constexpr Phrase estimated_risk_here{"Estimated risk at {0}: {1}", "Riesgo estimado en {0}: {1}"};
inline constexpr Phrase risk_later{"The risks will show after the first click.",
                                   "Los riesgos se verán tras el primer clic."};
inline constexpr Phrase bot_is_playing{"The bot is playing. Any key takes over.",
                                       "Juega el bot. Pulsa una tecla para seguir tú."};

/// In the order of Verdict. The values are the square and its risk, a better square and its risk, and the wrong flags.
inline constexpr std::array judgements{
    Phrase{"A wrong flag, at {4}, let the chord open the mine at {0}.",
           "Una bandera mal puesta, en {4}, hizo que el acorde abriera la mina de {0}."},
    Phrase{"A mistake: {0} was provably a mine.", "Un error: se podía demostrar que {0} era una mina."},
    Phrase{"A needless guess: {0} had a risk of {1}, while {2} was provably safe.",
           "Una apuesta innecesaria: {0} tenía un riesgo del {1}, y se podía demostrar que {2} era segura."},
    Phrase{"A guess was needed, but {2}, with a risk of {3}, was clearly better than {0}, with {1}.",
           "Había que apostar, pero {2}, con un riesgo del {3}, era claramente mejor que {0}, con un {1}."},
    Phrase{"{0} was a sound guess, with a risk of {1}.", "{0} era una buena apuesta, con un riesgo del {1}."}};
inline constexpr Phrase bad_luck{"Bad luck.", "Mala suerte."};
inline constexpr Phrase first_click{"Nothing is known before the first click.",
                                    "Antes del primer clic no se sabe nada."};
inline constexpr Phrase provably_safe{"It was provably safe.", "Se podía demostrar que era seguro."};
inline constexpr Phrase risks_are_estimates{"The risks are estimates.", "Los riesgos son estimados."};
inline constexpr Phrase opening_move{"Move {0} of {1}, at {2}: open {3}.", "Jugada {0} de {1}, a los {2}: abrir {3}."};
inline constexpr Phrase chording_move{"Move {0} of {1}, at {2}: chord on {3}.",
                                      "Jugada {0} de {1}, a los {2}: acorde en {3}."};

}  // namespace minesweeper::play::say
