// The names of the viewer's controls and signs. Every sentence about a game comes from the C++.

/** @typedef {readonly [english: string, spanish: string]} Label */

/** @param {Label} label */
export function say(label) {
  return label[document.documentElement.lang === "es" ? 1 : 0];
}

/** @satisfies {Record<string, Label>} */
export const VIEWER = {
  board: ["The board", "El tablero"],
  wholeBoard: ["Whole board", "Tablero entero"],
  moves: ["Moves", "Jugadas"],
  move: ["Move", "Jugada"],
  first: ["Start", "Principio"],
  back: ["Back", "Anterior"],
  play: ["Play", "Reproducir"],
  pause: ["Pause", "Pausa"],
  next: ["Next", "Siguiente"],
  last: ["End", "Final"],
  nextGuess: ["Next guess", "Siguiente apuesta"],
  speed: ["Speed", "Velocidad"],
  risks: ["Risks", "Riesgos"],
  howToLight: ["Choose a line to light its squares.", "Elige una línea para iluminar sus casillas."],
  showFatal: ["Show the fatal position, and why", "Ver la posición fatal y el porqué"],
  mistakes: ["Mistakes and guesses", "Errores y apuestas"],
  facts: ["The game", "La partida"],
  exact: ["Risks are exact, in per cent", "Los riesgos son exactos, en porcentaje"],
  estimates: ["Risks are estimates, in per cent", "Los riesgos son estimados, en porcentaje"],
  keys: [
    "Keys: ← → one move, Page Up and Page Down ten, Home, End, ↓ ↑ the lines of a proof, P play, G next guess, R risks.",
    "Teclas: ← → una jugada, Re Pág y Av Pág diez, Inicio, Fin, ↓ ↑ las líneas de una demostración, P reproducir, " +
      "G siguiente apuesta, R riesgos.",
  ],
  covered: ["covered", "tapada"],
  zero: ["no mine near", "sin minas cerca"],
  flag: ["flag", "bandera"],
  wrongFlag: ["wrong flag", "bandera errónea"],
  exploded: ["the mine stepped on", "la mina pisada"],
  unseen: ["unseen", "fuera de la vista"],
  risk: ["risk", "de riesgo"],
  safe: ["safe", "segura"],
  mine: ["mine", "mina"],
  undecided: ["weighed by the line", "considerada en la línea"],
  target: ["the move", "la jugada"],
  clue: ["number of the proof", "número de la demostración"],
  better: ["better move", "jugada mejor"],
};
