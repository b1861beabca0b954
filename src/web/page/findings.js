// Draws an analysis: the board with its risks, and beside it all the findings, or the proof of one square.
import { BoardView } from "../../report/html/viewer/board.js";
import { box, button, fill, make } from "../../report/html/viewer/dom.js";
import { say, VIEWER } from "../../report/html/viewer/labels.js";
import { legendOf, listOf, lookOf, lookOfKind, Marks, subjectOf } from "../../report/html/viewer/looks.js";
import { PassageList } from "../../report/html/viewer/passages.js";
import { PAGE } from "./labels.js";
import { noteList } from "./parts.js";

/**
 * @import {Child} from "../../report/html/viewer/dom.js"
 * @import {Square} from "../../report/html/viewer/types.js"
 * @import {Analysed, Findings} from "./answers.js"
 * @typedef {{findings: Findings, asked?: Square}} Shown
 */

// The board shows the rest.
const MOST_SAFE_SQUARES_LISTED = 40;

/** @typedef {Parameters<typeof legendOf>[0]} Legend */

/** @type {Legend} */
const LEGEND_OF_FINDINGS = [
  ["covered target", PAGE.bestMove],
  ["safe", VIEWER.safe],
  ["certain", VIEWER.mine],
  ["wrong-flag", VIEWER.wrongFlag],
];

/** @type {Legend} */
const LEGEND_OF_PROOF = [
  ["covered target", PAGE.askedAbout],
  ["safe", VIEWER.safe],
  ["certain", VIEWER.mine],
  ["open clue", VIEWER.clue],
  ["undecided", VIEWER.undecided],
];

/**
 * @param {Findings} findings
 * @param {Square} [asked]
 */
function legendFor({ exact }, asked) {
  const scale = make("p", { className: "hint" }, say(exact ? VIEWER.exact : VIEWER.estimates));
  return [legendOf(asked ? LEGEND_OF_PROOF : LEGEND_OF_FINDINGS), scale];
}

export class FindingsView {
  #explain;
  #board;
  #passages = new PassageList(() => this.#paint());
  #banner = make("div", { role: "status" });
  #story = box("card story");
  #below = box("stack");
  /** @type {Shown | undefined} */
  #shown;

  /** @param {(square?: Square) => void} explain Asks about a square, or about none. */
  constructor(explain) {
    this.#explain = explain;
    this.#board = new BoardView((square) => this.#choose(square));
    const panel = box("panel", this.#story, this.#below);
    this.element = box("viewer", this.#banner, this.#board.stage(box("toolbar zooms", this.#board.zoom), panel));
  }

  /**
   * @param {Analysed} answer
   * @param {{warnings: string[], actions: Child[]}} extras
   */
  show(answer, { warnings, actions }) {
    /** @type {Findings & {why?: {square: Square}}} */
    const findings = JSON.parse(answer.json);
    const asked = findings.why?.square;
    const hadFocus = [this.#story, this.#banner].some((part) => part.contains(document.activeElement));
    this.#shown = { findings, asked };
    this.#advise(answer, findings);
    this.#passages.list(answer.why?.passages ?? []);
    fill(this.#story, ...(answer.why ? this.#proof(answer.why.text) : this.#summary(answer, findings)));
    fill(
      this.#below,
      noteList([...warnings, ...answer.notes]),
      box("toolbar", ...actions),
      ...legendFor(findings, asked),
    );
    this.#layOut(answer, findings);
    this.#board.pointAt(asked ?? findings.best?.square ?? answer.corner);
    this.#paint();
    this.#revealProof();
    if (hadFocus) {
      /** @type {HTMLElement | null} */ (this.#story.querySelector(".passages button, button"))?.focus({
        preventScroll: true,
      });
    }
  }

  /**
   * @param {Analysed} answer
   * @param {Findings} findings
   */
  #advise({ advice, title }, { best }) {
    const why = best && button(say(PAGE.why), () => this.#explain(best.square), "primary");
    fill(this.#banner, make("h2", {}, advice), make("p", { className: "hint" }, title), why);
    this.#banner.className = best?.risk === 0 ? "banner advice good" : "banner advice";
  }

  /** On a phone it is below the board. */
  #revealProof() {
    if (this.#shown?.asked && this.#story.getBoundingClientRect().top > 0.7 * innerHeight) {
      this.element.querySelector(".stage")?.scrollIntoView({ block: "start" });
    }
  }

  #choose(/** @type {Square} */ square) {
    if (this.#shown?.findings.position[square[0]]?.[square[1]]) {
      this.#explain(String(square) === String(this.#shown.asked) ? undefined : square);
    }
  }

  /**
   * A side that is cut gets a border of unseen squares, for a proof may speak of them.
   * @param {Analysed} answer
   * @param {Findings} findings
   */
  #layOut({ corner, last }, { cut, rows, columns }) {
    const border = (/** @type {string} */ side, /** @type {boolean} */ isDrawn) =>
      Number(cut.includes(side) && isDrawn);
    this.#board.layOut(
      [corner[0] - border("top", corner[0] === 0), corner[1] - border("left", corner[1] === 0)],
      [last[0] + border("bottom", last[0] === rows - 1), last[1] + border("right", last[1] === columns - 1)],
    );
  }

  #proof(/** @type {string} */ text) {
    const back = button(say(PAGE.allFindings), () => this.#explain());
    return [box("heading", make("h3", { className: "caption", role: "status" }, text), back), this.#passages.element];
  }

  /**
   * @param {Analysed} answer
   * @param {Findings} findings
   */
  #summary(answer, { safe, guesses }) {
    const hint = make("p", { className: "hint" }, say(PAGE.chooseASquare));
    return [...this.#safeSquares(safe), ...this.#guesses(guesses, answer.guesses), hint];
  }

  #safeSquares(/** @type {Square[]} */ safe) {
    const chips = safe.slice(0, MOST_SAFE_SQUARES_LISTED).map((at) => button(`(${at})`, () => this.#explain(at)));
    const heading = make("h3", {}, `${say(PAGE.safeSquares)} (${safe.length})`);
    return safe.length > 0 ? [heading, box("toolbar chips", ...chips, safe.length > chips.length && "…")] : [];
  }

  /**
   * @param {Findings["guesses"]} guesses
   * @param {string[]} headings
   */
  #guesses(guesses, headings) {
    const items = guesses.map(({ square, text }, rank) => {
      const words = make("span", {}, make("b", {}, headings[rank]), make("span", { className: "hint" }, text));
      return make(
        "li",
        {},
        button(words, () => this.#explain(square)),
      );
    });
    return items.length > 0
      ? [make("h3", {}, say(PAGE.bestGuesses)), make("ul", { className: "choices" }, ...items)]
      : [];
  }

  #paint() {
    const { findings, asked } = /** @type {Shown} */ (this.#shown);
    const subject = subjectOf(this.#passages.chosen);
    const target = listOf(asked ?? findings.best?.square);
    const marks = new Marks()
      .light(this.#passages.chosen)
      .outline(target, "target", asked ? PAGE.askedAbout : PAGE.bestMove);
    this.#board.paint((square) => {
      const face = findings.position[square[0]]?.[square[1]];
      // The risks' colours would hide which squares a passage speaks of.
      const risk = subject.length > 0 ? null : findings.risk[square[0]]?.[square[1]];
      return marks.over(square, face ? lookOf(face, risk) : lookOfKind("unseen"));
    });
    this.#board.follow(subject.length > 0 ? subject : target);
  }
}
