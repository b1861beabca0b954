// What the engine is asked, and what it answers. door.hpp lists the requests.

/**
 * @import {Game, Passage, Square} from "../../report/html/viewer/types.js"
 *
 * @typedef {Record<string, string>} Words Options by their names on the command line. A link holds the same.
 * @typedef {{error?: string, warnings: string[]}} Reply
 *
 * @typedef {{read?: Words, count: number, heading?: string, doubts?: Square[], remedy?: Words}} Reading
 * @typedef {{json: string, title: string, advice: string, notes: string[], corner: Square, last: Square,
 *   guesses: string[], why: {text: string, passages: Passage[]} | null, doubts?: Square[]}} Analysed
 * @typedef {{game?: Game, json: string, count: number}} Reviewed
 * @typedef {{game: Game, json: string}} Watched
 * @typedef {{games: {index: number, line: string}[]}} Studied
 * @typedef {{html: string, json: string, players: string[]}} Report
 * @typedef {{read: Reading, analyse: Analysed, review: Reviewed, watch: Watched, "new-report": {}, study: Studied,
 *   report: Report}} Answers
 *
 * @typedef {{rows: number, columns: number, position: string[], risk: (number | null)[][], safe: Square[],
 *   cut: string[], exact: boolean, best: {square: Square, risk: number} | null,
 *   guesses: {square: Square, text: string}[]}} Findings The keys of `analyse --json` that the page reads.
 */

export {};
