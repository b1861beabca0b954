// Draws a board in a frame that scrolls where the squares would be too small to read or to touch.
import { box, button, clamp, fill, isShortcut, make, range } from "./dom.js";
import { say, VIEWER } from "./labels.js";

/**
 * @import {Look} from "./looks.js"
 * @import {Square} from "./types.js"
 */

// In pixels.
const LEAST_SIDE = 25;
const LEAST_SIDE_TO_TOUCH = 32;
const GREATEST_SIDE = 52;
const HEADER_SIDE = 22;
const FADING_EDGE = 20;

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardView {
  #table = make("table", { ariaLabel: say(VIEWER.board) });
  #frame = box("frame", this.#table);
  #ruler = box("ruler");
  /** For the owner to place. It shows only while the board is too large for its frame. */
  zoom = button(say(VIEWER.wholeBoard), () => this.#toggleZoom(), "zoom");
  element = box("board", this.#frame);
  /** @type {Map<string, {square: Square, cell: HTMLTableCellElement, drawn: string}>} */
  #cells = new Map();
  /** @type {[Square, Square]} */
  #corners = [
    [0, 0],
    [-1, -1],
  ];
  /** @type {Square[]} */
  #followed = [];

  /** @param {(square: Square) => void} [choose] With it, a click or Enter chooses a square, and arrows move among them. */
  constructor(choose) {
    this.zoom.ariaPressed = "false";
    new ResizeObserver(() => this.#fit()).observe(this.#ruler);
    this.#frame.onscroll = () => this.#markEdges();
    if (choose) {
      this.#table.role = "grid";
      this.#table.onclick = (event) => this.#withSquareOf(event, choose);
      this.#table.onkeydown = (event) =>
        void (isShortcut(event) || this.#withSquareOf(event, (square) => this.#press(event, square, choose)));
      this.#table.addEventListener("focusin", (event) => this.#withSquareOf(event, (at) => this.#makeTabStop(at)));
    }
  }

  /**
   * The board with its controls, and a panel of words beside or below it. The board stays in view as that scrolls.
   * @param {HTMLElement} controls
   * @param {HTMLElement} panel
   */
  stage(controls, panel) {
    return box("stage", this.#ruler, box("board-side", this.element, controls), panel);
  }

  /**
   * @param {Square} first The top left square to draw.
   * @param {Square} last
   */
  layOut(first, last) {
    if (String([first, last]) === String(this.#corners)) {
      return;
    }
    const hadFocus = this.#table.contains(document.activeElement);
    const columns = range(first[1], last[1]);
    const header = (/** @type {number} */ index, /** @type {string} */ scope) => make("th", { scope }, String(index));
    const line = (/** @type {number} */ row) =>
      make("tr", {}, header(row, "row"), ...columns.map((column) => this.#newCell([row, column])));
    this.#corners = [first, last];
    this.#cells.clear();
    const heading = make("tr", {}, make("th"), ...columns.map((column) => header(column, "col")));
    fill(this.#table, make("thead", {}, heading), make("tbody", {}, ...range(first[0], last[0]).map(line)));
    this.#makeTabStop(first);
    this.#fit();
    if (hadFocus) {
      queueMicrotask(() => this.focus());
    }
  }

  /** @param {(square: Square) => Look} lookAt */
  paint(lookAt) {
    for (const entry of this.#cells.values()) {
      const { sign, kind, name, risk } = lookAt(entry.square);
      if (entry.drawn !== kind + name) {
        entry.drawn = kind + name;
        const label = `(${entry.square}): ${name}`;
        Object.assign(entry.cell, { className: `square ${kind}`, textContent: sign, ariaLabel: label, title: label });
        tint(entry.cell, risk);
      }
    }
  }

  /**
   * Scrolls the frame to the squares, unless they are in it already. If they do not all fit, the first wins.
   * @param {Square[]} squares
   */
  follow(squares) {
    this.#followed = squares;
    const boxes = squares.flatMap((square) => this.#cells.get(String(square))?.cell.getBoundingClientRect() ?? []);
    if (boxes.length > 0) {
      const frame = this.#frame.getBoundingClientRect();
      const across = scrollToShow(
        boxes.map((at) => [at.left, at.right]),
        frame.left,
        this.#frame.clientWidth - FADING_EDGE,
      );
      const down = scrollToShow(
        boxes.map((at) => [at.top, at.bottom]),
        frame.top,
        this.#frame.clientHeight - FADING_EDGE,
      );
      this.#frame.scrollBy(across, down);
    }
  }

  /** @param {(square: Square) => void} action For each square that a mouse is dragged over. A finger scrolls. */
  onDrag(action) {
    this.#table.onpointerdown = this.#table.onpointerover = (event) => {
      if (event.pointerType === "mouse" && event.buttons === 1) {
        this.#withSquareOf(event, action);
      }
    };
  }

  /** Tab, and `focus`, will come to this square. */
  pointAt(/** @type {Square} */ square) {
    this.#makeTabStop(square);
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.#table.querySelector("[tabindex='0']"))?.focus({ preventScroll: true });
  }

  /** The square that has the keyboard. */
  focused() {
    return [...this.#cells.values()].find(({ cell }) => cell === document.activeElement)?.square;
  }

  /**
   * @param {Square} square
   * @param {Square} step
   */
  moveFocus([row, column], [down, across]) {
    const [first, last] = this.#corners;
    /** @type {Square} */
    const next = [clamp(row + down, first[0], last[0]), clamp(column + across, first[1], last[1])];
    this.#makeTabStop(next);
    this.focus();
    this.follow([next]);
  }

  #newCell(/** @type {Square} */ square) {
    const cell = make("td");
    cell.dataset.square = String(square);
    this.#cells.set(String(square), { square, cell, drawn: "" });
    return cell;
  }

  #makeTabStop(/** @type {Square} */ square) {
    const cell = this.#cells.get(String(square))?.cell;
    if (cell && this.#table.role === "grid") {
      this.#table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      cell.tabIndex = 0;
    }
  }

  /**
   * @param {Event} event
   * @param {(square: Square) => void} action
   */
  #withSquareOf(event, action) {
    const entry = this.#cells.get(/** @type {HTMLElement} */ (event.target).dataset.square ?? "");
    if (entry) {
      this.#makeTabStop(entry.square);
      action(entry.square);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Square} square
   * @param {(square: Square) => void} choose
   */
  #press(event, square, choose) {
    if (event.key in ARROWS) {
      event.preventDefault();
      this.moveFocus(square, ARROWS[event.key]);
    } else if (["Enter", " "].includes(event.key)) {
      event.preventDefault();
      choose(square);
    }
  }

  #toggleZoom() {
    this.zoom.ariaPressed = String(this.zoom.ariaPressed === "false");
    this.#fit();
  }

  /** The style sheet gives the ruler the most room that the board may take. */
  #fit() {
    const [first, last] = this.#corners;
    const across = (this.#ruler.clientWidth - HEADER_SIDE) / (last[1] - first[1] + 1);
    const down = (this.#ruler.clientHeight - HEADER_SIDE) / (last[0] - first[0] + 1);
    const fitting = Math.floor(Math.min(across, down, GREATEST_SIDE));
    const least = matchMedia("(pointer: coarse)").matches ? LEAST_SIDE_TO_TOUCH : LEAST_SIDE;
    const side = Math.max(fitting, this.zoom.ariaPressed === "true" ? 3 : least);
    this.zoom.hidden = fitting >= least;
    this.element.style.setProperty("--side", `${side}px`);
    this.element.classList.toggle("tiny", side < LEAST_SIDE - 3);
    this.follow(this.#followed);
    this.#markEdges();
  }

  /** A phone shows no scroll bar, so an edge of the frame would pass for the board's. */
  #markEdges() {
    const frame = this.#frame;
    frame.classList.toggle("more-across", frame.scrollWidth - frame.clientWidth - frame.scrollLeft > 3);
    frame.classList.toggle("more-below", frame.scrollHeight - frame.clientHeight - frame.scrollTop > 3);
  }
}

/**
 * How far to scroll along one axis.
 * @param {number[][]} spans Where each square starts and ends.
 * @param {number} start Of the frame.
 * @param {number} length
 */
function scrollToShow(spans, start, length) {
  const [from, to] = spanToShow(spans, length - HEADER_SIDE);
  const isShown = from >= start + HEADER_SIDE && to <= start + length;
  return isShown ? 0 : (from + to) / 2 - (start + (length + HEADER_SIDE) / 2);
}

/**
 * That of all the squares if it fits the room, and else the first square's.
 * @param {number[][]} spans
 * @param {number} room
 */
function spanToShow(spans, room) {
  const whole = [Math.min(...spans.map(([from]) => from)), Math.max(...spans.map(([, to]) => to))];
  return whole[1] - whole[0] <= room ? whole : spans[0];
}

/**
 * The other squares get no style of their own, so the browser works theirs out once for them all.
 * @param {HTMLElement} cell
 * @param {number} [risk]
 */
function tint(cell, risk) {
  cell.style.setProperty("--risk", risk === undefined ? null : `${Math.round(100 * risk)}%`);
}
