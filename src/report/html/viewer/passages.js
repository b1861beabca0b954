import { box, button, clamp, fill, make } from "./dom.js";
import { say, VIEWER } from "./labels.js";

/** @import {Passage} from "./types.js" */

const NO_PASSAGE = -1;

/** The lines of a proof, of which one at a time may be chosen. */
export class PassageList {
  element = box("passages");
  /** @type {Passage[]} */
  #passages = [];
  /** @type {HTMLButtonElement[]} */
  #lines = [];
  #index = NO_PASSAGE;
  #onChoice;

  /** @param {() => void} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
    this.element.onkeydown = (event) => {
      if (["ArrowUp", "ArrowDown"].includes(event.key)) {
        event.preventDefault();
        this.step(event.key === "ArrowUp" ? -1 : 1);
      }
    };
  }

  /** @returns {Passage | undefined} */
  get chosen() {
    return this.#passages[this.#index];
  }

  /** @param {Passage[]} passages */
  list(passages) {
    this.#passages = passages;
    this.#index = NO_PASSAGE;
    this.#lines = passages.map(({ text, step }, index) =>
      button(text, () => this.choose(index === this.#index ? NO_PASSAGE : index), step ? "step" : ""),
    );
    const hint = passages.length > 0 && make("p", { className: "hint" }, say(VIEWER.howToLight));
    fill(this.element, hint, ...this.#lines);
  }

  /** @param {number} index */
  choose(index) {
    this.#index = index;
    this.#lines.forEach((line, each) => (line.ariaCurrent = String(each === index)));
    this.#onChoice();
  }

  /** Before the first line comes none. */
  step(/** @type {number} */ lines) {
    this.choose(clamp(this.#index + lines, NO_PASSAGE, this.#lines.length - 1));
    this.#lines[this.#index]?.focus();
  }
}
