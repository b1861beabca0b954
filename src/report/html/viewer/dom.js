// Every element is made here, and a string only ever becomes a text node. So no name from a file is read as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[NoInfer<Tag>]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  return children.length > 0 ? fill(element, ...children) : element;
}

/**
 * Replaces its children. Those that are false or empty are left out.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
  return parent;
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function box(className, ...children) {
  return make("div", { className }, ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
  return make("button", { type: "button", className, onclick: () => void action() }, label);
}

/** @param {string} outline An SVG path, in a square of 24. */
export function icon(outline) {
  const svg = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(svg, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.ariaHidden = "true";
  picture.appendChild(document.createElementNS(svg, "path")).setAttribute("d", outline);
  return picture;
}

/**
 * @param {[string, string][]} options Each value with its label.
 * @param {string} value
 */
export function selectAmong(options, value) {
  const select = make("select", {}, ...options.map(([key, label]) => make("option", { value: key }, label)));
  select.value = value;
  return select;
}

/** @param {string} id */
export function elementWithId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The whole numbers from `first` to `last`.
 * @param {number} first
 * @param {number} last
 */
export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * Whether a key is the browser's to handle: a shortcut, or typing in a field.
 * @param {KeyboardEvent} event
 */
export function isForBrowser(event) {
  return isShortcut(event) || event.defaultPrevented || isField(event.target);
}

/** @param {KeyboardEvent} event */
export function isShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** @param {EventTarget | null} target */
export function isField(target) {
  return target instanceof Element && target.matches("textarea, select, input:not([type=range], [type=checkbox])");
}
