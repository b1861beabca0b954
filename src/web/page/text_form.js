// The field for a board as text, with the options for reading it. A text that was refused is corrected here.
import { box, make } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { only } from "./address.js";
import { PAGE } from "./labels.js";
import { cutField, field, folded, formOf, wordsOf } from "./parts.js";

/** @import {Words} from "./answers.js" */

const SIGN_OPTIONS = /** @type {const} */ (["covered", "zero", "flag"]);
const MOST_BYTES_EDITED = 100_000;
const MOST_LINES_SHOWN = 18;

export function fileOfText(/** @type {string} */ text) {
  return new File([text], say(PAGE.pasted));
}

/** Empty unless the file is a short text in UTF-8. */
export async function editableText(/** @type {File} */ file) {
  const text = file.size <= MOST_BYTES_EDITED ? await file.text().catch(() => "") : "";
  return /[\0\ufffd]/.test(text) ? "" : text;
}

/** What the options that would settle a doubt do, for a button. */
export function remedyInWords(/** @type {Words} */ remedy) {
  const meanings = SIGN_OPTIONS.filter((name) => remedy[name]).map(
    (name) => `${remedy[name].trim() || say(PAGE.blank)} = ${say(PAGE[`${name}Signs`]).toLowerCase()}`,
  );
  return meanings.length > 0 ? `${say(PAGE.readAs)} ${meanings.join(", ")}` : say(PAGE.readAsTyped);
}

export class TextForm {
  #memory;
  #text = make("textarea", {
    rows: 5,
    placeholder: say(PAGE.typedSample),
    spellcheck: false,
    autocapitalize: "off",
    required: true,
  });
  #message = make("p", { className: "banner bad", hidden: true });
  #options;

  /**
   * @param {{text?: string}} memory What outlasts a change of language.
   * @param {(text: string) => void} take
   */
  constructor(memory, take) {
    this.#memory = memory;
    this.#text.value = memory.text ?? "";
    this.#text.oninput = () => (memory.text = this.#text.value);
    const signs = SIGN_OPTIONS.map((name) =>
      field(PAGE[`${name}Signs`], make("input", { name, autocapitalize: "off", autocomplete: "off" }), name),
    );
    this.#options = folded(PAGE.readingOptions, box("fields", ...signs), cutField());
    const submit = () => {
      this.#message.hidden = true;
      take(this.#text.value);
    };
    this.element = formOf(
      submit,
      this.#message,
      field(PAGE.typeIt, this.#text),
      this.#options,
      box("toolbar", make("button", {}, say(PAGE.analyseText))),
    );
  }

  /** They count only while they can be seen. */
  options() {
    return this.element.isConnected ? only(wordsOf(this.element), [...SIGN_OPTIONS, "cut"]) : {};
  }

  /**
   * @param {string} text
   * @param {string} message Why it was refused.
   */
  correct(text, message) {
    this.#text.value = this.#memory.text = text;
    this.#text.rows = Math.max(this.#text.rows, Math.min(text.split("\n").length, MOST_LINES_SHOWN));
    Object.assign(this.#message, { textContent: message, hidden: false });
    this.#options.open ||= message.includes("--");
    this.#text.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start" });
  }
}
