// Steps through a game. Step N shows the position before move N + 1, and the last step shows the end.
import { BoardView } from "./board.js";
import { box, button, clamp, fill, icon, isForBrowser, make, selectAmong } from "./dom.js";
import { say, VIEWER } from "./labels.js";
import { legendOf, listOf, lookOf, Marks, subjectOf } from "./looks.js";
import { PassageList } from "./passages.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Label} from "./labels.js"
 * @import {Game, Move, Verdict} from "./types.js"
 */

// Risks come in thousandths, or as one of these.
const NO_RISK = -1;
const USUAL_RISK = -2;

const ICONS = {
  first: "M6 5h2v14H6zM19 5v14l-10-7z",
  back: "M15.4 5.4 14 4l-8 8 8 8 1.4-1.4L8.8 12z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  next: "M8.6 5.4 10 4l8 8-8 8-1.4-1.4L15.2 12z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

/**
 * The pause after each move, in milliseconds.
 * @type {[string, string][]}
 */
const SPEEDS = [
  ["2400", "½×"],
  ["1200", "1×"],
  ["300", "4×"],
  ["75", "16×"],
];

/**
 * @param {HTMLButtonElement} control
 * @param {keyof typeof ICONS} name
 */
function withIcon(control, name) {
  return fill(Object.assign(control, { ariaLabel: say(VIEWER[name]), title: say(VIEWER[name]) }), icon(ICONS[name]));
}

/**
 * @param {Label} title
 * @param {HTMLElement[]} items
 */
function listCard(title, items, className = "") {
  const list = make("ul", { className }, ...items.map((item) => make("li", {}, item)));
  return items.length > 0 && make("section", { className: "card" }, make("h3", {}, say(title)), list);
}

function summaryOf(/** @type {Move} */ { caption, remark, verdict }) {
  const heading = make("b", {}, caption, " ", verdict && make("span", { className: "tag" }, verdict));
  return make("span", {}, heading, make("span", { className: "hint" }, remark));
}

export class GameViewer {
  /** Called at each step that the person takes or stops at. */
  onStep = () => {};
  #game;
  #step = 0;
  #timer = 0;
  #board = new BoardView();
  #passages = new PassageList(() => this.#paint());
  #caption = make("h3", { className: "caption" });
  #remark = make("p", { className: "remark" });
  #story = make("div", { ariaLive: "polite" }, this.#caption, this.#remark);
  #scale = make("p", { className: "hint" });
  #slider = make("input", { type: "range", min: "0", value: "0", ariaLabel: say(VIEWER.move) });
  #risks = make("input", { type: "checkbox", checked: true, onchange: () => this.#paint() });
  #speed = Object.assign(selectAmong(SPEEDS, "1200"), { ariaLabel: say(VIEWER.speed) });
  #playButton = withIcon(
    button("", () => this.togglePlay(), "icon primary"),
    "play",
  );

  /**
   * @param {Game} game
   * @param {"h1" | "h2"} titleTag
   * @param {Child[]} actions More controls, to go below the board.
   */
  constructor(game, titleTag, ...actions) {
    this.#game = game;
    this.#slider.max = String(game.moves.length);
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
    this.#board.layOut([0, 0], [game.rows - 1, game.columns - 1]);
    const facts = game.facts.map((fact) => make("span", {}, fact));
    this.element = box(
      "viewer",
      make(titleTag, { className: "title" }, game.title),
      game.verdict && this.#verdictCard(game.verdict),
      this.#board.stage(this.#controls(), this.#panel()),
      actions.length > 0 && box("toolbar", ...actions),
      box("cards", listCard(VIEWER.mistakes, this.#riskyMoves(), "choices"), listCard(VIEWER.facts, facts, "facts")),
      make("p", { className: "hint keys" }, say(VIEWER.keys)),
    );
  }

  get step() {
    return this.#step;
  }

  /** @param {number} wanted */
  show(wanted) {
    const { moves, frames, ending, verdict } = this.#game;
    this.#step = clamp(wanted, 0, moves.length);
    const words = moves[this.#step] ?? { caption: ending, remark: verdict?.text ?? "", passages: [] };
    Object.assign(this.#slider, { value: String(this.#step), ariaValueText: words.caption });
    this.#caption.textContent = words.caption;
    this.#remark.textContent = words.remark;
    this.#scale.textContent = say(frames[this.#step].exact ? VIEWER.exact : VIEWER.estimates);
    this.#passages.list(words.passages);
    this.#paint();
  }

  togglePlay() {
    if (this.#timer) {
      this.#goTo(this.#step);
      return;
    }
    this.show(this.#step % Math.max(1, this.#game.moves.length));
    withIcon(this.#playButton, "pause");
    // A screen reader could not keep up.
    this.#story.ariaLive = "off";
    this.#playOn();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#story.ariaLive = "polite";
    withIcon(this.#playButton, "play");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      arrowleft: () => this.#goTo(this.#step - 1),
      arrowright: () => this.#goTo(this.#step + 1),
      arrowup: () => this.#passages.step(-1),
      arrowdown: () => this.#passages.step(1),
      pageup: () => this.#goTo(this.#step - 10),
      pagedown: () => this.#goTo(this.#step + 10),
      home: () => this.#goTo(0),
      end: () => this.#goTo(Infinity),
      p: () => this.togglePlay(),
      g: () => this.#goToNextGuess(),
      r: () => this.#risks.click(),
    };
    const action = actions[event.key.toLowerCase()];
    if (action && !isForBrowser(event)) {
      event.preventDefault();
      action();
    }
  }

  #playOn() {
    const advance = () => {
      if (this.#step + 1 >= this.#game.moves.length) {
        this.pause();
      }
      this.show(this.#step + 1);
      return this.#timer ? this.#playOn() : this.onStep();
    };
    this.#timer = window.setTimeout(advance, Number(this.#speed.value));
  }

  #goTo(/** @type {number} */ step) {
    this.pause();
    this.show(step);
    this.#board.element.parentElement?.scrollIntoView({ block: "nearest" });
    this.onStep();
  }

  #goToNextGuess() {
    const step = this.#game.moves.findIndex((move, index) => move.guess && index > this.#step);
    this.#goTo(step < 0 ? Infinity : step);
  }

  /** From a list that is away from the board and its words. */
  #jumpTo(/** @type {number} */ step) {
    this.#goTo(step);
    this.element.querySelector(".stage")?.scrollIntoView({ block: "start" });
  }

  #position() {
    /** @type {[string, number][]} */
    const position = [];
    for (const frame of this.#game.frames.slice(0, this.#step + 1)) {
      frame.changes.forEach(([index, face, risk]) => (position[index] = [face, risk]));
    }
    return position;
  }

  /** @param {Move | undefined} move */
  #marks(move) {
    const passage = this.#passages.chosen;
    const marks = new Marks().light(passage);
    if (move) {
      marks.outline(passage ? [] : move.clues, "clue", VIEWER.clue).outline(move.squares, "target", VIEWER.target);
      marks.outline(listOf(move.better), "better", VIEWER.better);
    }
    return marks;
  }

  #paint() {
    const move = this.#game.moves.at(this.#step);
    const passage = this.#passages.chosen;
    const [position, marks] = [this.#position(), this.#marks(move)];
    // Their colours would hide which squares a passage speaks of.
    const showsRisks = this.#risks.checked && !passage;
    this.#board.paint((square) => {
      const [face, given] = position[square[0] * this.#game.columns + square[1]];
      return marks.over(square, lookOf(face, showsRisks ? this.#riskOf(given) : null));
    });
    this.#board.follow(passage ? subjectOf(passage) : this.#subject());
  }

  #riskOf(/** @type {number} */ given) {
    const thousandths = given === USUAL_RISK ? this.#game.frames[this.#step].usual : given;
    return thousandths === NO_RISK ? null : thousandths / 1000;
  }

  /** At the end, that of the last move. */
  #subject() {
    const move = this.#game.moves.at(this.#step) ?? this.#game.moves.at(-1);
    return move ? [...move.squares, ...move.clues] : [];
  }

  #controls() {
    const stepper = (/** @type {keyof typeof ICONS} */ name, /** @type {() => number} */ step) =>
      withIcon(
        button("", () => this.#goTo(step()), "icon"),
        name,
      );
    return make(
      "div",
      { className: "controls", role: "group", ariaLabel: say(VIEWER.moves) },
      stepper("first", () => 0),
      stepper("back", () => this.#step - 1),
      this.#playButton,
      stepper("next", () => this.#step + 1),
      stepper("last", () => Infinity),
      this.#slider,
    );
  }

  #panel() {
    const options = box(
      "toolbar options",
      button(say(VIEWER.nextGuess), () => this.#goToNextGuess()),
      this.#speed,
      make("label", { className: "check" }, this.#risks, say(VIEWER.risks)),
      this.#board.zoom,
    );
    const legend = legendOf([
      ["covered target", VIEWER.target],
      ["open clue", VIEWER.clue],
      ["covered better", VIEWER.better],
      ["safe", VIEWER.safe],
      ["certain", VIEWER.mine],
      ["undecided", VIEWER.undecided],
    ]);
    return box("panel", box("card story", this.#story, this.#passages.element), options, legend, this.#scale);
  }

  #verdictCard(/** @type {Verdict} */ { name, title, text }) {
    const showFatal = button(say(VIEWER.showFatal), () => this.#jumpTo(this.#game.moves.length - 1));
    const words = box("", make("h3", {}, title), make("p", {}, text));
    return box(`banner verdict ${name === "bad-luck" ? "" : "bad"}`, words, showFatal);
  }

  #riskyMoves() {
    const isRisky = (/** @type {Move} */ move) => move.guess || move.verdict;
    return this.#game.moves.flatMap((move, step) =>
      isRisky(move) ? button(summaryOf(move), () => this.#jumpTo(step)) : [],
    );
  }
}
