// The controls that the views share.
import { box, button, elementWithId, make, selectAmong } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { noteAddress } from "./address.js";
import { withPath } from "./folders.js";
import { PAGE } from "./labels.js";

/**
 * @import {Child} from "../../report/html/viewer/dom.js"
 * @import {Label} from "../../report/html/viewer/labels.js"
 * @import {Words} from "./answers.js"
 * @import {Jobs} from "./jobs.js"
 */

const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);

/**
 * @param {Label} heading
 * @param {Label} lead
 * @param {Child[]} children
 */
export function welcome(heading, lead, ...children) {
  const privacy = make("p", { className: "hint privacy" }, say(PAGE.privacy));
  return box(
    "welcome",
    make("h2", {}, say(heading)),
    make("p", { className: "lead" }, say(lead)),
    ...children,
    privacy,
  );
}

/**
 * A button that opens the browser's chooser.
 * @param {Label} label
 * @param {{multiple?: boolean, webkitdirectory?: boolean}} kind
 * @param {(files: File[]) => void} take
 */
export function chooserButton(label, kind, take, className = "") {
  const chooser = make("input", { ...kind, type: "file", hidden: true });
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])].map((file) => withPath(file));
    chooser.value = "";
    return files.length > 0 && take(files);
  };
  return [chooser, button(say(label), () => chooser.click(), className)];
}

/**
 * The whole window takes dropped files. This says so, and opens the chooser.
 * @param {[choose: Label, drop: Label, formats: Label]} labels
 * @param {boolean} multiple
 * @param {(files: File[]) => void} take
 */
export function dropZone([choose, drop, formats], multiple, take) {
  const hints = [make("p", { className: "drop" }, say(drop)), make("p", { className: "hint" }, say(formats))];
  return box("drop-zone", ...chooserButton(choose, { multiple }, take, "primary"), ...hints);
}

/**
 * @param {string} id Of the element that holds its text.
 * @param {string} name
 */
export function exampleFile(id, name) {
  return new File([elementWithId(id).textContent ?? ""], name);
}

/** The engine's messages name the command line's options, so a field that stands for one shows its name. */
function fieldName(/** @type {Label} */ label, /** @type {string} */ option) {
  return make("span", {}, say(label), " ", option && make("code", { ariaHidden: "true" }, `--${option}`));
}

/**
 * @param {Label} label
 * @param {HTMLElement} control
 */
export function field(label, control, option = "") {
  return make("label", { className: "field" }, fieldName(label, option), control);
}

/**
 * @param {Label} label
 * @param {string} name
 * @param {(keyof typeof PAGE)[]} values
 * @param {string} value
 */
export function choiceField(label, name, values, value) {
  const select = selectAmong(
    values.map((each) => [each, say(PAGE[each])]),
    value.toLowerCase(),
  );
  return field(label, Object.assign(select, { name }));
}

export function strengthField(/** @type {Words} */ words) {
  return choiceField(PAGE.strength, "strength", ["fast", "strong", "max"], words.strength || "strong");
}

/** The sides that the words of `--cut` name. */
function sidesIn(cut = "") {
  return SIDES.filter((side) => new RegExp(`${side}|all`, "i").test(cut));
}

/**
 * @param {Label} label
 * @param {Partial<HTMLInputElement>} properties
 */
export function checkField(label, properties, option = "") {
  const input = make("input", { ...properties, type: "checkbox" });
  return make("label", { className: "check" }, input, fieldName(label, option));
}

export function cutField(cut = "") {
  const check = (/** @type {typeof SIDES[number]} */ side) =>
    checkField(PAGE[side], { name: "cut", value: side, checked: sidesIn(cut).includes(side) });
  return make("fieldset", {}, make("legend", {}, fieldName(PAGE.cut, "cut")), ...SIDES.map(check));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Words}
 */
export function wordsOf(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((key) => [key, data.getAll(key).join(",")]));
}

/**
 * @param {(words: Words) => unknown} submit
 * @param {Child[]} children
 */
export function formOf(submit, ...children) {
  const form = make("form", { className: "stack" }, ...children);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(wordsOf(form));
  };
  return form;
}

/**
 * @param {Label} summary
 * @param {Child[]} children
 */
export function folded(summary, ...children) {
  return make("details", {}, make("summary", {}, say(summary)), box("stack", ...children));
}

/** @param {string[]} lines */
export function noteList(lines) {
  return lines.length > 0 && make("ul", { className: "notes" }, ...lines.map((line) => make("li", {}, line)));
}

/**
 * @param {Label} label
 * @param {string} name
 * @param {string} text
 */
export function saveButton(label, name, text) {
  return button(say(label), () => {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/**
 * @param {Jobs} jobs
 * @param {() => Words} shown The address may be that of a link that was refused, or of an earlier move.
 */
export function linkButton(jobs, shown) {
  return button(say(PAGE.copyLink), async () => {
    noteAddress(shown());
    try {
      await navigator.clipboard.writeText(location.href);
      jobs.announce(say(PAGE.copied));
    } catch {
      jobs.announce(say(PAGE.notCopied));
    }
  });
}

/**
 * Gives a view a new screen. The keyboard starts from its top, if it was on the old one.
 * @param {HTMLElement} view
 * @param {HTMLElement} screen
 */
export function present(view, screen) {
  if (view.firstChild !== screen) {
    const hadFocus = view.contains(document.activeElement);
    view.replaceChildren(screen);
    scrollTo(0, 0);
    if (hadFocus) {
      elementWithId("view").focus({ preventScroll: true });
    }
  }
}
