// How a square looks. Each state has a sign or an outline of its own, which its colour only repeats.
import { box, make } from "./dom.js";
import { say, VIEWER } from "./labels.js";

/**
 * @import {Label} from "./labels.js"
 * @import {Passage, Square} from "./types.js"
 * @typedef {{sign: string, kind: string, name: string, risk?: number}} Look
 * @typedef {(look: Look) => Look} Mark
 */

/** @type {Record<string, [sign: string, name: Label]>} */
const KINDS = {
  covered: ["", VIEWER.covered],
  open: ["", VIEWER.zero],
  flag: ["⚑", VIEWER.flag],
  "wrong-flag": ["⚑", VIEWER.wrongFlag],
  safe: ["✓", VIEWER.safe],
  certain: ["●", VIEWER.mine],
  mine: ["●", VIEWER.mine],
  exploded: ["✸", VIEWER.exploded],
  undecided: ["?", VIEWER.undecided],
  unseen: ["", VIEWER.unseen],
};

/**
 * The signs of frames, and those of positions.
 * @type {Record<string, string>}
 */
const KIND_OF_FACE = {
  " ": "covered",
  H: "covered",
  _: "open",
  0: "open",
  "*": "flag",
  F: "flag",
  X: "mine",
  x: "exploded",
};

/** @returns {Look} */
export function lookOfKind(/** @type {string} */ kind) {
  const [sign, name] = KINDS[kind];
  return { sign, kind, name: say(name) };
}

/** An undecided square never reads 0 or 100. */
function wholePercent(/** @type {number} */ risk) {
  return risk < 0.01 ? "<1" : String(Math.min(99, Math.round(100 * risk)));
}

/**
 * The kinds of a square that is proved safe, and a mine. A proved mine gets a quiet dot, and no figure, so that the
 * risks that matter stand out.
 * @type {Record<string, string[]>}
 */
const KINDS_IF_PROVED = { covered: ["safe", "certain"], flag: ["wrong-flag", "flag"] };

/**
 * @param {Look} look
 * @param {number} risk
 * @returns {Look}
 */
function withRisk(look, risk) {
  if (Number.isInteger(risk)) {
    return lookOfKind(KINDS_IF_PROVED[look.kind]?.[risk] ?? look.kind);
  }
  const figure = wholePercent(risk);
  const name = `${look.name}, ${figure}% ${say(VIEWER.risk)}`;
  return { sign: figure, kind: look.kind === "flag" ? "risky flagged" : "risky", name, risk };
}

/**
 * @param {string} face
 * @param {number | null} risk From 0 to 1, or null to show none.
 * @returns {Look}
 */
export function lookOf(face, risk = null) {
  const look =
    face in KIND_OF_FACE ? lookOfKind(KIND_OF_FACE[face]) : { sign: face, kind: `open n${face}`, name: face };
  return risk === null ? look : withRisk(look, risk);
}

/** What is drawn over some squares, in the order in which it was added. */
export class Marks {
  /** @type {Map<string, Mark[]>} */
  #marks = new Map();

  /**
   * @param {Square[]} squares
   * @param {string} kind
   * @param {Label} name
   */
  outline(squares, kind, name) {
    return this.#add(squares, (look) => ({
      ...look,
      kind: `${look.kind} ${kind}`,
      name: `${look.name}, ${say(name)}`,
    }));
  }

  /** @param {Passage | undefined} passage */
  light(passage) {
    if (passage) {
      this.#add(passage.undecided, () => lookOfKind("undecided"));
      this.#add(passage.safe, () => lookOfKind("safe"));
      this.#add(passage.mines, () => ({ ...lookOfKind("mine"), kind: "mine lit" }));
      this.outline(passage.clues, "clue", VIEWER.clue);
    }
    return this;
  }

  /**
   * @param {Square} square
   * @param {Look} look
   */
  over(square, look) {
    return (this.#marks.get(String(square)) ?? []).reduce((marked, mark) => mark(marked), look);
  }

  /**
   * @param {Square[]} squares
   * @param {Mark} mark
   */
  #add(squares, mark) {
    for (const key of squares.map(String)) {
      this.#marks.set(key, [...(this.#marks.get(key) ?? []), mark]);
    }
    return this;
  }
}

/** The squares that a passage is about, to bring into view. */
export function subjectOf(/** @type {Passage | undefined} */ passage) {
  return passage ? [...passage.clues, ...passage.safe, ...passage.undecided, ...passage.mines] : [];
}

/** The square alone, or none. */
export function listOf(/** @type {Square | null | undefined} */ square) {
  return square ? [square] : [];
}

/** @param {[kind: string, name: Label][]} entries */
export function legendOf(entries) {
  const sample = (/** @type {string} */ kind) =>
    make("i", { className: `square ${kind}`, ariaHidden: "true" }, KINDS[kind]?.[0]);
  return box("legend", ...entries.map(([kind, name]) => make("span", {}, sample(kind), say(name))));
}
