// The part of the address after `#` holds what is shown, as the words that the engine is asked with.

/** @import {Words} from "./answers.js" */

/** @returns {Words} */
export function currentAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The words of a text that is a link to a position or a seed on this page, wherever that is kept. */
export function addressIn(/** @type {string} */ text) {
  const [page, hash] = text.trim().split("#", 2);
  const words = new URLSearchParams(hash);
  const isLink = !/\s/.test(page) && ["position", "seed"].some((key) => words.has(key));
  return isLink ? Object.fromEntries(words) : undefined;
}

/** Empty words are left out. */
export function hashOf(/** @type {Words} */ words) {
  const given = Object.entries(words).filter(([, word]) => word);
  return "#" + String(new URLSearchParams(given)).replaceAll("%2C", ",");
}

/**
 * Only those keys, in that order.
 * @param {Words} words
 * @param {string[]} keys
 * @returns {Words}
 */
export function only(words, keys) {
  return Object.fromEntries(keys.map((key) => [key, words[key] ?? ""]));
}

/**
 * Shows what the words ask for, as a link to them would.
 * @param {Words} words
 * @param {"pushState" | "replaceState"} how
 */
export function navigate(words, how = "pushState") {
  history[hashOf(words) === location.hash ? "replaceState" : how](null, "", hashOf(words));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** For what is shown already. */
export function noteAddress(/** @type {Words} */ words) {
  history.replaceState(null, "", hashOf(words));
}
