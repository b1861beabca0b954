// What the C++ gives the viewer, in page.cpp and frames.cpp.

/**
 * @typedef {[number, number]} Square
 * @typedef {{text: string, step: boolean, clues: Square[], mines: Square[], safe: Square[],
 *   undecided: Square[]}} Passage
 * @typedef {{caption: string, remark: string, squares: Square[], clues: Square[], guess: boolean,
 *   verdict: string | null, better: Square | null, passages: Passage[]}} Move
 * @typedef {{changes: [number, string, number][], usual: number, exact: boolean}} Frame
 * @typedef {{name: string, title: string, text: string}} Verdict
 * @typedef {{title: string, facts: string[], rows: number, columns: number, ending: string,
 *   verdict: Verdict | null, moves: Move[], frames: Frame[]}} Game
 */

export {};
