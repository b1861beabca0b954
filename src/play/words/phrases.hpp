#pragma once

#include <array>

#include "play/words/text.hpp"

/// The game's words, in English and Spanish.
namespace minesweeper::play::say {

inline constexpr Phrase title{"MINESWEEPER", "BUSCAMINAS"};
inline constexpr Phrase won{"The land is cleared ! GOOD JOB!", "¡Terreno despejado! ¡BUEN TRABAJO!"};
inline constexpr Phrase lost{"BOOM! - Game Over.", "¡BUM! - Fin de la partida."};

// The kind of game.
/// In the order of `named_levels`, and then any other.
inline constexpr std::array level_names{Phrase{"Beginner", "Principiante"}, Phrase{"Wide", "Ancho"},
                                        Phrase{"Intermediate", "Intermedio"}, Phrase{"Expert", "Experto"},
                                        Phrase{"Custom", "A medida"}};
inline constexpr Plural mines{{"{0} mine", "{0} mina"}, {"{0} mines", "{0} minas"}};
inline constexpr Phrase board_size{"{0}×{1}, {2}", "{0}×{1}, {2}"};
inline constexpr Phrase no_guessing{"no guessing", "sin adivinar"};
inline constexpr Phrase flags_win{"flags win", "banderas ganan"};
inline constexpr Phrase safe_start{"safe start", "inicio seguro"};
inline constexpr Phrase unprotected_start{"unprotected", "sin protección"};
inline constexpr Phrase daily_of{"Daily {0}", "Diario {0}"};
inline constexpr Phrase practice{"practice", "práctica"};
inline constexpr Phrase kept_game{"game {0} ({1}, {2})", "partida {0} ({1}, {2})"};
inline constexpr Phrase seed{"seed {0}", "semilla {0}"};
inline constexpr Phrase from_a_file{"board from a file", "tablero de un archivo"};
inline constexpr Phrase no_room_to_open{"So many mines leave no room for an opening. The first click is still safe.",
                                        "Con tantas minas no cabe una apertura. El primer clic sigue siendo seguro."};
inline constexpr Phrase all_mines{"Every square is a mine, so no first click is safe.",
                                  "Todas las casillas son minas: ningún primer clic es seguro."};

// Notices during a game.
inline constexpr Phrase how_to_begin{"Open any square: click it, or use the arrows and Space.",
                                     "Abre una casilla: haz clic, o usa las flechas y Espacio."};
inline constexpr Phrase out_of_flags{"There are as many flags as mines already. Lift one first.",
                                     "Ya hay tantas banderas como minas. Quita una antes."};
inline constexpr Phrase may_need_guesses{"No board without guesses was found, so this one may need them.",
                                         "No se halló un tablero sin adivinar; en este puede hacer falta."};
inline constexpr Phrase finding_a_board{"Looking for a board that needs no guess… Esc cancels.",
                                        "Buscando un tablero sin adivinar… Esc cancela."};
inline constexpr Phrase seen_before{"You have seen this board before, so it earns no best time.",
                                    "Ya has visto este tablero, así que no cuenta como récord."};
inline constexpr Phrase practice_begins{"The move is undone. The loss stands, and what follows is practice.",
                                        "Jugada deshecha. La derrota cuenta, y lo que sigue es práctica."};
inline constexpr Phrase time_and_bbbv{"Time: {0}. 3BV: {1}.", "Tiempo: {0}. 3BV: {1}."};
inline constexpr Phrase part_of{"{0} of {1}", "{0} de {1}"};
inline constexpr Phrase bbbv_per_second{"3BV/s: {0}.", "3BV/s: {0}."};
inline constexpr Phrase efficiency{"Efficiency: {0}%.", "Eficiencia: {0}%."};
inline constexpr Phrase new_best_time{"A new best time!", "¡Nuevo récord!"};
inline constexpr Phrase best_time_is{"Your best is {0}.", "Tu récord es {0}."};
inline constexpr Phrase no_best_time{"With help, or on a known board, it earns no best time.",
                                     "Con ayuda, o en un tablero conocido, no cuenta como récord."};
inline constexpr Phrase sound_on{"Sound is on.", "Sonido activado."};
inline constexpr Phrase sound_off{"Sound is off.", "Sonido desactivado."};

// The coach.
inline constexpr Phrase coach_exists{
    "Your games are kept, and 'minesweeper coach' says what to practise.\n"
    "'minesweeper drill' makes puzzles of your mistakes.",
    "Tus partidas se guardan, y 'minesweeper coach' dice qué practicar.\n"
    "'minesweeper drill' convierte tus errores en ejercicios."};
inline constexpr Phrase no_kept_games{"no games yet: play some with 'minesweeper play', or name a FILE",
                                      "aún no hay partidas: juega con 'minesweeper play', o indica un FILE"};

// Buttons.
inline constexpr Phrase flag{"flag", "bandera"};
inline constexpr Phrase hint{"hint", "pista"};
inline constexpr Phrase risk{"risk", "riesgo"};
inline constexpr Phrase bot{"bot", "bot"};
inline constexpr Phrase new_game{"new game", "nueva partida"};
inline constexpr Phrase menu{"menu", "menú"};
inline constexpr Phrase help{"help", "ayuda"};
inline constexpr Phrase quit{"quit", "salir"};
inline constexpr Phrase play_again{"play again", "jugar otra"};
inline constexpr Phrase retry{"retry this board", "repetir tablero"};
inline constexpr Phrase undo{"undo", "deshacer"};
inline constexpr Phrase figures{"figures", "cifras"};
inline constexpr Phrase bars{"bars", "barras"};
inline constexpr Phrase cancel{"cancel", "cancelar"};
inline constexpr Phrase give_up{"give up", "abandonar"};
inline constexpr Phrase keep_for_later{"keep it for later", "posponerla"};
inline constexpr Phrase play_on{"play on", "seguir jugando"};
inline constexpr Phrase review{"review", "revisar"};
inline constexpr Phrase close{"close", "cerrar"};
inline constexpr Phrase back{"back", "volver"};
inline constexpr Phrase scroll_up{"up", "subir"};
inline constexpr Phrase scroll_down{"down", "bajar"};
inline constexpr Phrase more_below{"more below ▾", "sigue abajo ▾"};
inline constexpr Phrase choose{"choose", "elegir"};
inline constexpr Phrase earlier{"earlier", "anterior"};
inline constexpr Phrase later{"later", "siguiente"};
inline constexpr Phrase earlier_guess{"previous guess", "apuesta"};
inline constexpr Phrase why{"why", "por qué"};
inline constexpr Phrase next_step{"next step", "seguir"};
inline constexpr Phrase previous_step{"step back", "atrás"};
inline constexpr Phrase open_it{"open it", "abrirla"};
inline constexpr Phrase resume{"resume", "continuar"};
inline constexpr Phrase postpone{"not now", "ahora no"};
inline constexpr Phrase discard{"drop it", "descartarla"};

inline constexpr Phrase unfinished_game{"You left this game unfinished. Resume it?",
                                        "Dejaste esta partida a medias. ¿Quieres continuarla?"};
inline constexpr Phrase really_give_up{"Give up this game for a new one?", "¿Abandonar esta partida por una nueva?"};

// The menu.
inline constexpr Phrase menu_title{"Menu", "Menú"};
inline constexpr Phrase start_game{"New game", "Nueva partida"};
inline constexpr Phrase start_daily{"Today's board", "Tablero del día"};
inline constexpr Phrase level_setting{"Level", "Nivel"};
inline constexpr Phrase rows_setting{"Rows", "Filas"};
inline constexpr Phrase columns_setting{"Columns", "Columnas"};
inline constexpr Phrase mines_setting{"Mines", "Minas"};
inline constexpr Phrase no_guess_setting{"No-guess boards", "Tableros sin adivinar"};
inline constexpr Phrase flags_win_setting{"Flagging all mines wins", "Marcar todas las minas gana"};
inline constexpr Phrase animations_setting{"Animations", "Animaciones"};
inline constexpr Phrase sound_setting{"Sound", "Sonido"};
inline constexpr Phrase language_setting{"Language", "Idioma"};
inline constexpr Phrase on{"on", "sí"};
inline constexpr Phrase off{"off", "no"};
/// The locale's, and then in the order of Language. Each is in its own words, for those who cannot read the menu.
inline constexpr std::array language_names{Phrase{"automatic", "automático"}, Phrase{"English", "English"},
                                           Phrase{"Español", "Español"}};
inline constexpr Phrase how_to_change{"← and → change a setting. Numbers can be typed too.",
                                      "← y → cambian un ajuste. Los números se pueden teclear."};
inline constexpr Phrase best_times{"Best times", "Récords"};
inline constexpr Phrase how_to_play{"How to play", "Cómo se juega"};
inline constexpr Phrase about{"About", "Acerca de"};

// Hints. Their proofs and guesses, and the verdicts, are in the words of `render`.
inline constexpr Plural look_at_clues{
    {"The marked number leads to a safe square. Can you see which? Press i for the proof.",
     "El número marcado lleva a una casilla segura. ¿Ves cuál? Pulsa i para ver la demostración."},
    {"Together, the {0} marked numbers lead to a safe square. Press i for the proof.",
     "Juntos, los {0} números marcados llevan a una casilla segura. Pulsa i para ver la demostración."}};
inline constexpr Phrase look_at_count{
    "Count the mines that are left, beside any marked numbers. Press i for the proof.",
    "Cuenta las minas que quedan, junto con los números marcados, si los hay. Pulsa i para ver la demostración."};
inline constexpr Plural hint_headline{{"Hint: {2}", "Pista: {2}"}, {"Hint {1}/{0}: {2}", "Pista {1}/{0}: {2}"}};
inline constexpr Phrase finding_a_hint{"Looking for a hint… Esc cancels.", "Buscando una pista… Esc cancela."};
inline constexpr Phrase flag_is_wrong{"Your flag there is wrong.", "Tu bandera ahí está mal."};

// Risks, and the bot.
inline constexpr Phrase risk_legend{"✓ safe  ▁ under 10%  ▃ under 25%  ▅ under 50%  ▇ more  ! mine",
                                    "✓ segura  ▁ <10%  ▃ <25%  ▅ <50%  ▇ más  ! mina"};
inline constexpr Phrase figures_legend{"✓ safe  05 a risk of 5%  ! mine", "✓ segura  05 un riesgo del 5%  ! mina"};
inline constexpr Phrase risk_here{"Risk at {0}: {1}", "Riesgo en {0}: {1}"};
inline constexpr Phrase estimated_risk_here{"Estimated risk at {0}: {1}", "Riesgo estimado en {0}: {1}"};
inline constexpr Phrase risk_later{"The risks will show after the first click.",
                                   "Los riesgos se verán tras el primer clic."};
inline constexpr Phrase counting_risks{"Working out the risks… Esc cancels.", "Calculando los riesgos… Esc cancela."};
inline constexpr Phrase no_room_for_figures{"The squares are too small for figures. They need a larger window.",
                                            "Las casillas son pequeñas para las cifras. Hace falta una ventana mayor."};
inline constexpr Phrase bot_is_playing{"The bot is playing. Any key takes over.",
                                       "Juega el bot. Pulsa una tecla para seguir tú."};

// The review of a game.
inline constexpr Phrase judging{"Judging the move…", "Analizando la jugada…"};
inline constexpr Phrase press_for_why{"Press v, then i, to see why.", "Pulsa v y luego i para ver por qué."};
inline constexpr Phrase reviewed_move{"Move {0} of {1}, at {2}: {3}.", "Jugada {0} de {1}, a los {2}: {3}."};
inline constexpr Phrase why_headline{"Move {0}, why: {1}/{2}", "Jugada {0}, por qué: {1}/{2}"};

// Files.
inline constexpr Phrase damaged_file{
    "{0} cannot be read ({1}), so it is left as it is. Move it away to save there again.",
    "{0} no se puede leer ({1}), así que se deja como está. Apártalo para volver a guardar ahí."};
inline constexpr Phrase damaged_old_file{
    "{0} cannot be read ({1}), so its games are not brought in. Mend it, or move it away.",
    "{0} no se puede leer ({1}), así que sus partidas no se importan. Arréglalo o apártalo."};
inline constexpr Phrase damaged_part{"Part of {0} cannot be read ({1}), and is skipped. Saving goes on.",
                                     "Parte de {0} no se puede leer ({1}), y se omite. Se sigue guardando."};
inline constexpr Phrase newer_file{"{0} is from a newer version of the game, so it is left as it is.",
                                   "{0} es de una versión más nueva del juego, así que se deja como está."};
inline constexpr Phrase cannot_save{"Could not save {0}: {1}.", "No se pudo guardar {0}: {1}."};
inline constexpr Phrase is_locked{"another program has locked it", "otro programa lo tiene bloqueado"};
inline constexpr Phrase is_read_only{"it is read-only", "es de solo lectura"};
inline constexpr Phrase disk_is_full{"the disk is full", "el disco está lleno"};
inline constexpr Phrase will_save_later{"The game goes on, and is saved as soon as it can be.",
                                        "La partida sigue, y se guardará en cuanto se pueda."};
inline constexpr Phrase saved_again{"{0} can be written again, and all that waited is saved.",
                                    "Ya se puede escribir en {0}, y todo lo pendiente está guardado."};
inline constexpr Plural games_not_saved{
    {"{0} game could not be saved in full.", "{0} partida no se pudo guardar entera."},
    {"{0} games could not be saved in full.", "{0} partidas no se pudieron guardar enteras."}};
inline constexpr Phrase went_on_elsewhere{
    "This game has gone on in another terminal. Your moves here are kept as a game of their own.",
    "Esta partida ha seguido en otro terminal. Tus jugadas de aquí se guardan como una partida aparte."};

}  // namespace minesweeper::play::say
