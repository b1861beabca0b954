#pragma once
// The phrases of the coach's report.

#include <array>

#include "render/text.hpp"

namespace minesweeper::coaching::phrases {

// The opening.
inline constexpr Phrase title{"Coach's report", "Informe del entrenador"};
inline constexpr Phrase title_for{"Coach's report for {0}", "Informe del entrenador para {0}"};
inline constexpr Phrase no_mistake{"No mistake was found.", "No se ha encontrado ningún error."};
inline constexpr Plural mistakes_cost{
    {"1 mistake, at a cost of {1} expected wins.", "1 error, con un coste de {1} victorias esperadas."},
    {"{0} mistakes, at a cost of {1} expected wins.", "{0} errores, con un coste de {1} victorias esperadas."}};
inline constexpr Phrase practise{"Most worth practising: {0}.", "Lo que más conviene practicar: {0}."};

// The limits of the input.
inline constexpr Phrase limits{"What these games cannot show", "Lo que estas partidas no muestran"};
inline constexpr Phrase partial{"The run was interrupted, so this covers only the first games.",
                                "La ejecución se interrumpió, así que esto solo abarca las primeras partidas."};
inline constexpr Plural bad_files{{"1 file could not be read.", "No se pudo leer 1 archivo."},
                                  {"{0} files could not be read.", "No se pudieron leer {0} archivos."}};
inline constexpr Phrase nearly_all_wins{
    "Nearly all are wins, as when only wins are kept. So they give no win rate, and may lack the mistakes that lost "
    "games.",
    "Casi todas son victorias, como cuando solo se guardan esas. Por eso no dan un porcentaje de victorias, y pueden "
    "faltar los errores que perdieron partidas."};
inline constexpr Phrase several_players{
    "They have {0} players' names, so they give no win rate and no trend: {1}. --player NAME picks one; end NAME with "
    "* to take all names that start so as one player.",
    "Llevan {0} nombres de jugador, así que no dan porcentaje de victorias ni tendencia: {1}. --player NOMBRE elige a "
    "uno; con * al final, todos los nombres que empiezan así cuentan como un jugador."};
inline constexpr Phrase one_player{"These names are taken as one player: {0}.",
                                   "Estos nombres cuentan como un solo jugador: {0}."};
inline constexpr Phrase others{"{0} more", "{0} más"};
inline constexpr Phrase unknown_sampling{
    "A win rate is true only if every game was kept.",
    "Un porcentaje de victorias solo es cierto si se guardaron todas las partidas."};
inline constexpr Phrase too_few_games{"A win rate takes 10 finished games on its level.",
                                      "Un porcentaje de victorias requiere 10 partidas terminadas en su nivel."};
inline constexpr Phrase too_few_losses{
    "A level with 90% of wins or more gets no win rate, as its losses may not have been kept.",
    "Un nivel con un 90% de victorias o más se queda sin porcentaje, porque quizá no se guardaron sus derrotas."};
inline constexpr Phrase no_trend{
    "A trend takes 20 wins on one level, with times, spread over several days.",
    "Una tendencia requiere 20 victorias en un nivel, con tiempos y repartidas en varios días."};
inline constexpr Plural repeats{
    {"1 game repeats an earlier one, move for move: {1}.", "1 partida repite otra anterior, jugada a jugada: {1}."},
    {"{0} games repeat earlier ones, move for move, such as {1}.",
     "{0} partidas repiten otras anteriores, jugada a jugada, como {1}."}};
inline constexpr Phrase repeats_count{"Repeats are counted; --unique leaves them out.",
                                      "Las repetidas cuentan; --unique las excluye."};
inline constexpr Phrase repeats_skipped{"Repeats are left out.", "Las repetidas se han excluido."};
inline constexpr Plural helped{
    {"1 game was played with help or on a known board. It is left out of win rates, times and pauses, and only the "
     "mistakes that are surely yours count.",
     "1 partida se jugó con ayuda o en un tablero conocido. No cuenta en porcentajes de victorias, tiempos ni pausas, "
     "y "
     "solo cuentan los errores que sin duda son tuyos."},
    {"{0} games were played with help or on a known board. They are left out of win rates, times and pauses, and only "
     "the mistakes that are surely yours count.",
     "{0} partidas se jugaron con ayuda o en un tablero conocido. No cuentan en porcentajes de victorias, tiempos ni "
     "pausas, y solo cuentan los errores que sin duda son tuyos."}};
inline constexpr Plural untimed{{"1 game has no times.", "1 partida no tiene tiempos."},
                                {"{0} games have no times.", "{0} partidas no tienen tiempos."}};
inline constexpr Plural variants{{"1 game is of a variant, but its risks assume the standard game.",
                                  "1 partida es de una variante, pero sus riesgos suponen el juego normal."},
                                 {"{0} games are of variants, but their risks assume the standard game.",
                                  "{0} partidas son de variantes, pero sus riesgos suponen el juego normal."}};
inline constexpr Plural unjudged{{"1 guess was not judged: its game passed the work budget.",
                                  "1 apuesta no se ha juzgado: su partida superó el límite de trabajo."},
                                 {"{0} guesses were not judged: their games passed the work budget.",
                                  "{0} apuestas no se han juzgado: sus partidas superaron el límite de trabajo."}};
inline constexpr Plural unexamined{
    {"1 safe move was not searched for a pattern: its game passed the work budget.",
     "En 1 jugada segura no se buscó un patrón: su partida superó el límite de trabajo."},
    {"{0} safe moves were not searched for a pattern: their games passed the work budget.",
     "En {0} jugadas seguras no se buscó un patrón: sus partidas superaron el límite de trabajo."}};

// Levels and trends.
inline constexpr Phrase levels{"Levels", "Niveles"};
inline constexpr Phrase level{"Level", "Nivel"};
inline constexpr Phrase games{"Games", "Partidas"};
inline constexpr Phrase wins{"Wins", "Ganadas"};
inline constexpr Phrase best{"Best", "Mejor"};
inline constexpr Phrase time{"Time", "Tiempo"};
inline constexpr Phrase bbbv_per_second{"3BV/s", "3BV/s"};
inline constexpr Phrase efficiency{"Efficiency", "Eficiencia"};
inline constexpr Phrase medians{"Figures are medians of the wins, but for the best time.",
                                "Las cifras son medianas de las victorias, salvo el mejor tiempo."};
inline constexpr Phrase win_rate{"{0}: {1} won of {2} games (95% interval: {3} to {4}).",
                                 "{0}: {1} de victorias en {2} partidas (intervalo del 95%: de {3} a {4})."};
inline constexpr Phrase trend{"Over time", "Con el tiempo"};
inline constexpr Phrase from{"From", "Desde"};
inline constexpr Phrase to{"To", "Hasta"};
inline constexpr Phrase periods{"Each level's earliest wins, and its latest.",
                                "Las primeras victorias de cada nivel, y las últimas."};
inline constexpr Phrase win_rate_trend{"{0}: from {1} won of {2} games to {3} of {4}.",
                                       "{0}: de un {1} de victorias en {2} partidas a un {3} en {4}."};
inline constexpr Phrase win_rate_chart{"Win rate", "Victorias"};

// Mistakes and patterns.
inline constexpr Phrase mistakes{"Mistakes", "Errores"};
inline constexpr Phrase mistake{"Mistake", "Error"};
inline constexpr Phrase made{"Made", "Veces"};
inline constexpr Phrase fatal{"Fatal", "Fatales"};
inline constexpr Phrase early{"Early", "Al inicio"};
inline constexpr Phrase what_early_is{
    "Early: in a game's first {0} moves, where fast players take risks on purpose.",
    "Al inicio: en las {0} primeras jugadas, donde los jugadores rápidos arriesgan a propósito."};
inline constexpr Phrase cost{"Cost", "Coste"};
inline constexpr Phrase what_cost_is{
    "Cost is in expected wins, apart from luck: a needless 20% risk costs 0.2, whether or not it blew up.",
    "El coste se mide en victorias esperadas, sin la suerte: un riesgo innecesario del 20% cuesta 0,2, estalle o no."};
inline constexpr Phrase cost_chart{"Expected wins lost, by cause", "Victorias esperadas perdidas, por causa"};
inline constexpr Phrase patterns{"Patterns", "Patrones"};
inline constexpr Phrase way_on{"Easiest way on", "Salida más fácil"};
inline constexpr Phrase met{"Met", "Veces"};
inline constexpr Phrase missed{"Missed", "Fallos"};
inline constexpr Phrase pause{"Pause", "Pausa"};
inline constexpr Phrase what_missed_is{
    "Missed: you guessed instead. Pause: the median time until you next opened a square.",
    "Fallos: apostaste en su lugar. Pausa: la mediana del tiempo hasta que abriste otra casilla."};
inline constexpr Phrase missed_chart{"How often it was missed", "Con qué frecuencia se falló"};
inline constexpr Phrase times_of{"{0} of {1}", "{0} de {1}"};
inline constexpr Phrase pause_chart{"Median pause", "Pausa mediana"};
inline constexpr Plural rarer{{"1 rarer one is in --json.", "Hay 1 menos frecuente en --json."},
                              {"{0} rarer ones are in --json.", "Hay {0} menos frecuentes en --json."}};

// The advice.
struct SkillWords {
  /// In a table.
  Phrase name;
  /// As a thing to practise.
  Phrase task;
  Phrase tip;
};

/// By SkillKind. A pattern's name is `{0}`, and its proof teaches it.
inline constexpr std::array skills{
    SkillWords{{"{0}", "{0}"}, {"the {0} pattern", "el patrón {0}"}, {"", ""}},
    SkillWords{{"one number", "un número"},
               {"looking before you guess", "mirar antes de apostar"},
               {"Before a guess, look for a number that already has all its mines.",
                "Antes de apostar, busca un número que ya tenga todas sus minas."}},
    SkillWords{{"several numbers", "varios números"},
               {"reading several numbers together", "leer varios números juntos"},
               {"Suppose that a square is a mine, and follow the numbers until one cannot be met.",
                "Supón que una casilla es una mina, y sigue los números hasta que uno no pueda cumplirse."}},
    SkillWords{{"mine count", "total de minas"},
               {"counting the mines left", "contar las minas que quedan"},
               {"Near the end, compare the mines left with those that the numbers still need.",
                "Cerca del final, compara las minas que quedan con las que aún necesitan los números."}},
    SkillWords{{"wrong flag", "bandera errónea"},
               {"checking your flags", "comprobar las banderas"},
               {"A chord is only as safe as the flags around it.",
                "Abrir alrededor solo es seguro si las banderas están bien."}},
    SkillWords{{"known mine", "mina conocida"},
               {"seeing certain mines", "ver las minas indudables"},
               {"Before you open a square, check that no number beside it needs it for a mine.",
                "Antes de abrir una casilla, comprueba que ningún número vecino la necesita como mina."}},
    SkillWords{{"poor guess", "mala apuesta"},
               {"choosing a guess", "elegir la apuesta"},
               {"When you must guess, weigh the squares beside the numbers against those away from them.",
                "Si hay que apostar, compara las casillas vecinas de los números con las alejadas."}}};

inline constexpr Phrase practice{"What to practise", "Qué practicar"};
inline constexpr Phrase nothing_to_practise{"These games show no mistake and no slow pattern.",
                                            "Estas partidas no muestran errores ni patrones lentos."};
inline constexpr Phrase missed_of{"Missed {0} of {1}, at a cost of {2} expected wins.",
                                  "Fallos: {0} de {1}, con un coste de {2} victorias esperadas."};
inline constexpr Phrase slow{"You never missed it, but paused {0} at it, against {1} where one number was enough.",
                             "Nunca lo fallaste, pero tardas {0} en verlo, frente a {1} cuando basta un número."};
inline constexpr Phrase source{"Before move {0} of {1}:", "Antes de la jugada {0} de {1}:"};
inline constexpr Phrase you_opened{"You opened {0}.", "Abriste {0}."};
inline constexpr Phrase you_paused{"You paused {0} here.", "Aquí tardaste {0}."};
inline constexpr Phrase long_proof{"The proof is long: minesweeper review shows it.",
                                   "La demostración es larga: minesweeper review la muestra."};
inline constexpr Phrase long_kept_proof{"The proof is long: minesweeper drill shows it, step by step.",
                                        "La demostración es larga: minesweeper drill la muestra paso a paso."};
inline constexpr Phrase drill{"Drill it:", "Practícalo:"};
inline constexpr Phrase legend{
    ". covered   * flag   ( ) the numbers to read\n[ ] the square to see   < > the square that you opened",
    ". tapada   * bandera   ( ) los números que leer\n[ ] la casilla que ver   < > la casilla que abriste"};
inline constexpr Phrase clue_legend{"the numbers to read", "los números que leer"};
inline constexpr Phrase key_legend{"the square to see", "la casilla que ver"};
inline constexpr Phrase played_legend{"the square that you opened", "la casilla que abriste"};

}  // namespace minesweeper::coaching::phrases
