// Draws an analysis: the board with its risks, and beside it all the findings, or the proof of one square.
import { BoardView } from "../../report/html/viewer/board.js";
import { box, button, fill, make } from "../../report/html/viewer/dom.js";
import { say, VIEWER } from "../../report/html/viewer/labels.js";
import { legendOf, lookOf, lookOfKind, Marks, subjectOf } from "../../report/html/viewer/looks.js";
import { PassageList } from "../../report/html/viewer/passages.js";
import { PAGE } from "./labels.js";
import { noteList } from "./parts.js";

/**
 * @import {Child} from "../../report/html/viewer/dom.js"
 * @import {Square} from "../../report/html/viewer/types.js"
 * @import {Analysed, Findings} from "./answers.js"
 */

// The board shows the rest.
const MOST_SAFE_SQUARES_LISTED = 40;

export class FindingsView {
  #explain;
  #board;
  #passages = new PassageList(() => this.#paint());
  #banner = make("div", { role: "status" });
  #story = box("card story");
  #below = box("stack");
  /** @type {{findings: Findings, asked?: Square} | undefined} */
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
    const [asked, best] = [findings.why?.square, findings.best];
    const hadFocus = [this.#story, this.#banner].some((part) => part.contains(document.activeElement));
    this.#shown = { findings, asked };
    const words = box("", make("h2", {}, answer.advice), make("p", { className: "hint" }, answer.title));
    fill(this.#banner, words, best && button(say(PAGE.why), () => this.#explain(best.square), "primary"));
    this.#banner.className = best?.risk === 0 ? "banner advice good" : "banner advice";
    this.#passages.list(answer.why?.passages ?? []);
    fill(this.#story, ...(answer.why ? this.#proof(answer.why.text) : this.#summary(answer, findings)));
    fill(this.#below, noteList([...warnings, ...answer.notes]), box("toolbar", ...actions), ...this.#legend(findings));
    this.#layOut(answer, findings);
    this.#board.pointAt(asked ?? best?.square ?? answer.corner);
    this.#paint();
    // On a phone the words are below the board.
    if (asked && this.#story.getBoundingClientRect().top > 0.7 * innerHeight) {
      this.element.querySelector(".stage")?.scrollIntoView({ block: "start" });
    }
    if (hadFocus) {
      /** @type {HTMLElement | null} */ (this.#story.querySelector(".passages button, button"))?.focus({ preventScroll: true });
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
    const border = (/** @type {string} */ side, /** @type {boolean} */ isDrawn) => Number(cut.includes(side) && isDrawn);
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
    const chip = (/** @type {Square} */ square) => button(`(${square})`, () => this.#explain(square));
    const guess = (/** @type {Findings["guesses"][number]} */ { square, text }, /** @type {number} */ rank) => {
      const words = make("span", {}, make("b", {}, answer.guesses[rank]), make("span", { className: "hint" }, text));
      return make("li", {}, button(words, () => this.#explain(square)));
    };
    const chips = safe.slice(0, MOST_SAFE_SQUARES_LISTED).map(chip);
    return [
      safe.length > 0 && make("h3", {}, `${say(PAGE.safeSquares)} (${safe.length})`),
      safe.length > 0 && box("toolbar chips", ...chips, safe.length > chips.length && "…"),
      guesses.length > 0 && make("h3", {}, say(PAGE.bestGuesses)),
      guesses.length > 0 && make("ul", { className: "choices" }, ...guesses.map(guess)),
      make("p", { className: "hint" }, say(PAGE.chooseASquare)),
    ];
  }

  #legend(/** @type {Findings} */ { exact }) {
    const isAsked = Boolean(this.#shown?.asked);
    /** @type {Parameters<typeof legendOf>[0]} */
    const more = isAsked ? [["open clue", VIEWER.clue], ["undecided", VIEWER.undecided]] : [["wrong-flag", VIEWER.wrongFlag]];
    return [
      legendOf([["covered target", isAsked ? PAGE.askedAbout : PAGE.bestMove], ["safe", VIEWER.safe], ["certain", VIEWER.mine], ...more]),
      make("p", { className: "hint" }, say(exact ? VIEWER.exact : VIEWER.estimates)),
    ];
  }

  #paint() {
    if (!this.#shown) {
      return;
    }
    const { findings, asked } = this.#shown;
    const passage = this.#passages.chosen;
    const target = asked ?? findings.best?.square;
    const targets = target ? [target] : [];
    const marks = new Marks().light(passage).outline(targets, "target", asked ? PAGE.askedAbout : PAGE.bestMove);
    const subject = passage ? subjectOf(passage) : [];
    this.#board.paint((square) => {
      const face = findings.position[square[0]]?.[square[1]];
      // The risks' colours would hide which squares a passage speaks of.
      const risk = subject.length > 0 ? null : findings.risk[square[0]]?.[square[1]];
      return marks.over(square, face ? lookOf(face, risk) : lookOfKind("unseen"));
    });
    this.#board.follow(subject.length > 0 ? subject : targets);
  }
}
