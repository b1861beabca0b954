#pragma once

#include "play/words/phrases.hpp"

/// The drill's words, in English and Spanish.
namespace minesweeper::play::say {

inline constexpr Phrase drill{"Drill", "Ejercicios"};
inline constexpr Phrase puzzle_number{"Puzzle {0} of {1}", "Ejercicio {0} de {1}"};
inline constexpr Phrase once_more{"Once more: you missed this one", "Otra vez: este lo fallaste"};
inline constexpr Phrase puzzles_to_go{"{0} to go", "faltan {0}"};
inline constexpr Phrase drill_score{"✓ {0} ✗ {1}", "✓ {0} ✗ {1}"};
inline constexpr Phrase how_to_answer{"Click a square, or use the arrows and Space.",
                                      "Haz clic en una casilla, o usa las flechas y Espacio."};
inline constexpr Phrase puzzle_source{"Before move {0} of {1}.", "Antes de la jugada {0} de {1}."};
inline constexpr Phrase pick_a_covered_square{"That square is open. Pick a covered one.",
                                              "Esa casilla está abierta. Elige una tapada."};
inline constexpr Phrase pick_a_flag{"Pick a square that has a flag.", "Elige una casilla que tenga bandera."};
inline constexpr Phrase pick_no_flag{"Pick a covered square that has no flag.",
                                     "Elige una casilla tapada sin bandera."};
inline constexpr Phrase checking{"Checking…", "Comprobando…"};
inline constexpr Phrase right_answer{"{0} is right!", "¡{0} es correcta!"};
inline constexpr Phrase wrong_answer{"{0} is wrong.", "{0} no es correcta."};
inline constexpr Phrase shown_answer{"An answer is {0}.", "Una respuesta es {0}."};
inline constexpr Phrase proof_step{"Step {0}/{1}", "Paso {0}/{1}"};
inline constexpr Phrase after_right_answer{"Press Enter to go on, or i to see why.",
                                           "Pulsa Intro para seguir, o i para ver por qué."};

// Buttons.
inline constexpr Phrase answer{"answer", "responder"};
inline constexpr Phrase show_me{"give up", "rendirse"};
inline constexpr Phrase next_puzzle{"go on", "continuar"};
inline constexpr Phrase skip_proof{"skip", "saltar"};

// The summary.
inline constexpr Phrase drill_summary{"Summary", "Resumen"};
inline constexpr Phrase right_first_time{"Right the first time: {0} of {1}.", "A la primera: {0} de {1}."};
inline constexpr Phrase solved_later{"Missed, and solved later: {0}.", "Fallados, y resueltos después: {0}."};
inline constexpr Phrase still_missed{"Still missed: {0}.", "Aún sin resolver: {0}."};
inline constexpr Phrase what_next{"What next", "Y ahora"};
inline constexpr Phrase drill_again{"Run this drill again another day: what you missed comes first.",
                                    "Repite estos ejercicios otro día: lo que fallaste saldrá primero."};
inline constexpr Phrase drill_the_pattern{
    "Fresh puzzles of the pattern that you missed most:\nminesweeper drill --pattern '{0}'",
    "Ejercicios nuevos del patrón que más fallaste:\nminesweeper drill --pattern '{0}'"};
inline constexpr Phrase play_then_coach{"Play some games with 'minesweeper play', then ask 'minesweeper coach'.",
                                        "Juega con 'minesweeper play', y luego consulta 'minesweeper coach'."};
inline constexpr Plural answers_not_saved{
    {"{0} answer could not be saved.", "{0} respuesta no se pudo guardar."},
    {"{0} answers could not be saved.", "{0} respuestas no se pudieron guardar."}};
inline constexpr Phrase nothing_to_drill{"no such mistake to drill: try 'minesweeper drill --pattern 1-2-1'",
                                         "no hay errores así: prueba 'minesweeper drill --pattern 1-2-1'"};

// The help.
inline constexpr Phrase how_to_drill{"How to drill", "Cómo practicar"};
inline constexpr Phrase drill_keys_title{"Keys and mouse", "Teclado y ratón"};
inline constexpr Phrase drill_keys{
    "Arrows, h j k l   move                 g   give up, and see the answer\n"
    "Space, click      answer               i   next step of the proof\n"
    "f, right click    flag, as a note      u   step back\n"
    "H J K L, wheel    scroll               n   next puzzle\n"
    "q                 quit                 ?   this page",
    "Flechas, h j k l  mover                g   rendirse y ver la respuesta\n"
    "Espacio, clic     responder            i   paso siguiente\n"
    "f, clic derecho   bandera, como nota   u   paso atrás\n"
    "H J K L, rueda    desplazar            n   ejercicio siguiente\n"
    "q                 salir                ?   esta página"};
inline constexpr Phrase drill_rules_title{"Answer with one square", "Responde con una casilla"};
inline constexpr Phrase drill_rules{
    "The question is under the board. Only the numbers and the total of mines are evidence: a flag may be wrong, and a "
    "lucky guess is no proof. Where a mine or a flag is asked for, f answers too.",
    "La pregunta está bajo el tablero. Solo valen los números y el total de minas: una bandera puede estar mal, y "
    "acertar por suerte no cuenta. Si se pide una mina o una bandera, f también responde."};
inline constexpr Phrase drill_proofs_title{"Read the proof", "Lee la demostración"};
inline constexpr Phrase drill_proofs{
    "Each step lights its numbers, and marks squares: ✓ safe, ! a mine, ? in doubt. What you miss comes back later, "
    "and "
    "in later drills, until you have solved it twice running.",
    "Cada paso ilumina sus números y marca casillas: ✓ segura, ! mina, ? en duda. Lo que fallas vuelve más tarde, y "
    "otros días, hasta que lo resuelves dos veces seguidas."};

}  // namespace minesweeper::play::say
