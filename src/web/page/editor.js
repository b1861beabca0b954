// Builds or corrects a position, square by square. It checks nothing: the engine does, when it is asked.
import { BoardView } from "../../report/html/viewer/board.js";
import { box, button, clamp, fill, isField, isShortcut, make, range } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { legendOf, lookOf } from "../../report/html/viewer/looks.js";
import { PAGE } from "./labels.js";
import { cutField, field, folded, formOf, strengthField, wordsOf } from "./parts.js";

/**
 * @import {Label} from "../../report/html/viewer/labels.js"
 * @import {Square} from "../../report/html/viewer/types.js"
 * @import {Words} from "./answers.js"
 * @typedef {{words: Words, doubts: Square[], message: string}} Draft
 */

const SIGNS = [..."HF012345678"];
const LONGEST_SIDE = 1000;
const LONGEST_SIDE_DRAWN = 100;
const MOST_CHANGES_UNDONE = 200;

/** @type {[Label, number, number, number][]} */
const LEVELS = [
  [PAGE.beginner, 9, 9, 10],
  [PAGE.intermediate, 16, 16, 40],
  [PAGE.expert, 16, 30, 99],
];

/** @returns {Draft} */
export function blankDraft() {
  const [, rows, columns, mines] = LEVELS[0];
  const position = Array(rows).fill("H".repeat(columns)).join("-");
  return { words: { position, mines: String(mines) }, doubts: [], message: "" };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {() => void} onchange
 */
function numberInput(value, least, onchange) {
  return make("input", {
    type: "number",
    min: String(least),
    max: String(LONGEST_SIDE),
    value: String(value),
    onchange,
  });
}

function rowsOf(/** @type {Words} */ { position }) {
  return position.split("-").map((row) => [...row]);
}

function isUndoKey(/** @type {KeyboardEvent} */ event) {
  return isShortcut(event) && event.key === "z" && !isField(event.target);
}

function signTyped(/** @type {KeyboardEvent} */ event) {
  return isShortcut(event) ? undefined : SIGNS.find((sign) => sign === event.key.toUpperCase());
}

function moreOptions(/** @type {Words} */ words) {
  const density = make("input", { name: "density", placeholder: "20%", value: words.density ?? "" });
  const more = folded(
    PAGE.moreOptions,
    cutField(words.cut),
    box("fields", field(PAGE.density, density, "density"), strengthField(words)),
  );
  return Object.assign(more, { open: Boolean(words.cut) });
}

export class Editor {
  #draft;
  /** @type {string[][]} */
  #rows;
  #sign = "1";
  #board = new BoardView((square) => this.#set(square, this.#sign));
  #palette = make("div", { className: "palette", role: "group", ariaLabel: say(PAGE.signs) });
  #banner = box("banner");
  #legend = legendOf([["covered doubt", PAGE.doubtful]]);
  #height;
  #width;
  #top = numberInput(0, 0, () => this.#draw());
  #left = numberInput(0, 0, () => this.#draw());
  #corner = box("fields", field(PAGE.firstRow, this.#top), field(PAGE.firstColumn, this.#left));
  #mines = make("input", { name: "mines", inputMode: "numeric", placeholder: say(PAGE.unknown), autocomplete: "off" });
  #more;
  #form;
  /** @type {Draft[]} */
  #earlier = [];
  #undoButton = button(say(PAGE.undo), () => this.#undo());

  /**
   * @param {Draft} draft It is kept up to date.
   * @param {{analyse: (words: Words) => void, cancel: () => void}} actions
   */
  constructor(draft, { analyse, cancel }) {
    this.#draft = draft;
    this.#rows = rowsOf(draft.words);
    this.#height = numberInput(this.#rows.length, 1, () => this.#resize());
    this.#width = numberInput(this.#rows[0].length, 1, () => this.#resize());
    this.#mines.value = draft.words.mines ?? "";
    this.#more = moreOptions(draft.words);
    const submit = make("button", { className: "primary" }, say(PAGE.analyse));
    const actions = box("toolbar", submit, this.#undoButton, button(say(PAGE.cancel), cancel), this.#board.zoom);
    this.#form = formOf(() => analyse(this.#noted()), actions, this.#settings(), this.#legend);
    this.#form.oninput = () => this.#noted();
    this.#board.element.onkeydown = (event) => this.#type(event);
    this.#board.onDrag((square) => this.#set(square, this.#sign));
    this.#palette.append(...SIGNS.map((sign) => this.#signButton(sign)));
    const panel = box("panel", this.#form, make("p", { className: "hint keys" }, say(PAGE.editingKeys)));
    this.element = box("viewer editor", this.#banner, this.#board.stage(this.#palette, panel));
    this.element.onkeydown = (event) => void (isUndoKey(event) && this.#undo());
    this.showDoubts();
  }

  /** The draft's message and doubtful squares, after they have changed. */
  showDoubts() {
    const { message, doubts } = this.#draft;
    this.#tell(message);
    this.#more.open ||= message.includes("--cut");
    this.#banner.classList.toggle("bad", message !== "");
    const [row, column] = doubts[0] ?? [this.#top.valueAsNumber, this.#left.valueAsNumber];
    this.#top.valueAsNumber = row - (row % LONGEST_SIDE_DRAWN);
    this.#left.valueAsNumber = column - (column % LONGEST_SIDE_DRAWN);
    this.#draw();
    this.#board.pointAt([row, column]);
    this.#board.follow(doubts);
  }

  #tell(/** @type {string} */ message) {
    const advice = make("p", {}, say(PAGE.editing));
    if (message) {
      advice.prepend(say(PAGE.checkDoubts), " ");
    }
    fill(this.#banner, box("", message && make("h2", { role: "alert" }, message), advice));
  }

  #settings() {
    const levels = LEVELS.map(([name, ...sizes]) => button(say(name), () => this.#takeLevel(sizes)));
    const sizes = box(
      "fields",
      field(PAGE.rows, this.#height),
      field(PAGE.columns, this.#width),
      field(PAGE.mines, this.#mines),
    );
    return box(
      "card",
      box(
        "toolbar",
        ...levels,
        button(say(PAGE.clear), () => this.#clear()),
      ),
      sizes,
      this.#corner,
      this.#more,
    );
  }

  #signButton(/** @type {string} */ sign) {
    const look = lookOf(sign);
    const control = button(
      sign === "0" ? sign : look.sign,
      () => {
        this.#sign = sign;
        [...this.#palette.children].forEach((each) => (each.ariaPressed = String(each === control)));
      },
      `square ${look.kind}`,
    );
    return Object.assign(control, { ariaLabel: look.name, title: look.name, ariaPressed: String(sign === this.#sign) });
  }

  #noted() {
    const position = this.#rows.map((row) => row.join("")).join("-");
    this.#draft.words = { ...wordsOf(this.#form), position };
    return this.#draft.words;
  }

  /** Notes and draws the rows after a change, which can then be undone. */
  #changed(doubts = this.#draft.doubts) {
    const before = { ...this.#draft };
    if (this.#noted().position !== before.words.position) {
      this.#earlier = [...this.#earlier, before].slice(-MOST_CHANGES_UNDONE);
    }
    this.#draft.doubts = doubts;
    this.#draw();
  }

  #undo() {
    const before = this.#earlier.pop();
    if (before) {
      this.#rows = rowsOf(before.words);
      this.#draft.doubts = before.doubts;
      this.#restoreSizes(before.words.mines);
      this.#noted();
      this.#draw();
    }
  }

  /** The total goes back only with the size, as a level sets both. */
  #restoreSizes(mines = "") {
    const sides = [this.#rows.length, this.#rows[0].length].map(String);
    if (String(sides) !== String([this.#height.value, this.#width.value])) {
      [this.#height.value, this.#width.value, this.#mines.value] = [...sides, mines];
    }
  }

  #takeLevel(/** @type {number[]} */ sizes) {
    [this.#height.value, this.#width.value, this.#mines.value] = sizes.map(String);
    this.#resize();
  }

  #clear() {
    this.#rows.forEach((row) => row.fill("H"));
    this.#changed([]);
  }

  #resize() {
    const indices = (/** @type {HTMLInputElement} */ side) => range(0, side.valueAsNumber - 1);
    if ([this.#height, this.#width].every((side) => side.value && side.reportValidity())) {
      this.#rows = indices(this.#height).map((row) => indices(this.#width).map((at) => this.#rows[row]?.[at] ?? "H"));
      this.#changed();
    }
  }

  /**
   * @param {Square} square
   * @param {string} sign
   */
  #set(square, sign) {
    this.#rows[square[0]][square[1]] = sign;
    this.#changed(this.#draft.doubts.filter((doubt) => String(doubt) !== String(square)));
  }

  #type(/** @type {KeyboardEvent} */ event) {
    const [square, sign] = [this.#board.focused(), signTyped(event)];
    if (square && sign) {
      event.preventDefault();
      this.#set(square, sign);
      this.#board.moveFocus(square, this.#stepInReadingOrder(square));
    }
  }

  /** @returns {Square} */
  #stepInReadingOrder(/** @type {Square} */ [row, column]) {
    const wraps = column === this.#rows[0].length - 1 && row < this.#rows.length - 1;
    return wraps ? [1, -column] : [0, 1];
  }

  #draw() {
    const [height, width] = [this.#rows.length, this.#rows[0].length];
    const first = (/** @type {HTMLInputElement} */ input, /** @type {number} */ length) =>
      clamp(Math.floor(input.valueAsNumber) || 0, 0, Math.max(0, length - LONGEST_SIDE_DRAWN));
    const [top, left] = [first(this.#top, height), first(this.#left, width)];
    const doubts = new Set(this.#draft.doubts.map(String));
    this.#undoButton.ariaDisabled = String(this.#earlier.length === 0);
    this.#legend.hidden = doubts.size === 0;
    this.#corner.hidden = Math.max(height, width) <= LONGEST_SIDE_DRAWN;
    this.#board.layOut(
      [top, left],
      [Math.min(height, top + LONGEST_SIDE_DRAWN) - 1, Math.min(width, left + LONGEST_SIDE_DRAWN) - 1],
    );
    this.#board.paint((square) => {
      const look = lookOf(this.#rows[square[0]][square[1]]);
      return doubts.has(String(square))
        ? { ...look, kind: `${look.kind} doubt`, name: `${look.name}, ${say(PAGE.doubtful)}` }
        : look;
    });
  }
}
