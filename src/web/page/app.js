// The page: a header, and the view that the address names. It only draws and listens; the engine knows the game.
import { box, button, elementWithId, fill, icon, isField, make } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { addressIn, currentAddress, hashOf, navigate, noteAddress } from "./address.js";
import { AnalyseView, QUESTION_KEYS } from "./analyse_view.js";
import { areScreenshots, filesDropped, hasFolder, isOneFile } from "./folders.js";
import { Jobs, Refusal } from "./jobs.js";
import { PAGE } from "./labels.js";
import { ReviewView } from "./review_view.js";
import { fileOfText } from "./text_form.js";
import { GAME_KEYS, WatchView } from "./watch_view.js";

/**
 * @import {Words} from "./answers.js"
 * @typedef {typeof VIEW_NAMES[number]} ViewName
 */

const VIEW_NAMES = /** @type {const} */ (["analyse", "review", "watch"]);
const KEYS_OF_VIEW = { analyse: [...QUESTION_KEYS, "edit"], review: ["files", "game"], watch: [...GAME_KEYS, "move"] };
/**
 * The values that the page reads itself. The engine checks the others.
 * @type {Record<string, RegExp>}
 */
const VALUES_OF_KEY = { view: /^(analyse|review|watch|)$/, language: /^(en|es|)$/i, move: /^\d*$/ };
const REPLAY_NAME = /\.(avf|evfs?|mvf|rmv|rawvf|jsonl)$/i;
const MOON = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";

/**
 * Keeps a setting if it is given, and gives the one that is kept. A browser may refuse to keep any.
 * @param {string} name
 * @param {string} [value]
 */
function setting(name, value) {
  try {
    if (value) {
      localStorage.setItem(`minesweeper-${name}`, value);
    }
    return localStorage.getItem(`minesweeper-${name}`) ?? "";
  } catch {
    return value ?? "";
  }
}

/** @returns {ViewName} */
function viewOf(/** @type {Words} */ address) {
  const implied = GAME_KEYS.some((key) => key in address && !QUESTION_KEYS.includes(key)) ? "watch" : "analyse";
  return VIEW_NAMES.find((name) => name === address.view) ?? ("position" in address ? "analyse" : implied);
}

/** The message for the first part of an address that its view does not know, if there is one. */
function faultIn(/** @type {Words} */ address) {
  const known = ["view", "language", ...KEYS_OF_VIEW[viewOf(address)]];
  const parts = Object.entries(address);
  const values = parts.filter(([key, word]) => known.includes(key) && VALUES_OF_KEY[key]?.test(word) === false);
  return [
    ...values.map(([key, word]) => `${say(PAGE.strayValue)} '${key}=${word}'`),
    ...parts.filter(([key]) => !known.includes(key)).map(([key]) => `${say(PAGE.strayKey)} '${key}'`),
  ].at(0);
}

function areReplays(/** @type {File[]} */ files) {
  return !isOneFile(files) || REPLAY_NAME.test(files[0].name);
}

class App {
  #jobs = new Jobs();
  #memory = { analyse: {}, review: {} };
  /** Where each tab leads: to what its view showed last. */
  #addresses = { analyse: "#view=analyse", review: "#view=review", watch: "#view=watch" };
  #views = this.#translate(currentAddress().language || setting("language") || navigator.language);
  /** @type {ViewName} */
  #current = "analyse";

  start() {
    document.documentElement.style.colorScheme = setting("theme");
    addEventListener("hashchange", () => this.#route());
    addEventListener("keydown", (event) =>
      event.key === "Escape" ? this.#jobs.cancel() : this.#viewer()?.press(event),
    );
    addEventListener("paste", (event) => this.#paste(event));
    this.#acceptDrops();
    this.#route();
    this.#jobs.start();
  }

  /** Makes the views, in that language. */
  #translate(/** @type {string} */ language) {
    document.documentElement.lang = /^es\b/i.test(language) ? "es" : "en";
    elementWithId("licences").textContent = say(PAGE.licences);
    return {
      analyse: new AnalyseView(this.#jobs, this.#memory.analyse),
      review: new ReviewView(this.#jobs, this.#memory.review, (files) => this.#take(files)),
      watch: new WatchView(this.#jobs),
    };
  }

  #viewer() {
    return this.#current === "analyse" ? undefined : this.#views[this.#current].viewer;
  }

  #route() {
    const address = currentAddress();
    this.#jobs.cancel();
    this.#viewer()?.pause();
    this.#followLanguage(address.language?.toLowerCase());
    this.#current = viewOf(address);
    this.#rememberAddress();
    const view = this.#views[this.#current];
    if (!view.element.isConnected) {
      fill(elementWithId("view"), view.element);
      this.#drawHeader();
    }
    const fault = faultIn(address);
    if (fault) {
      this.#jobs.refuse(new Refusal(fault));
    } else {
      view.show(address);
    }
  }

  #followLanguage(language = "") {
    if (["en", "es"].includes(language) && language !== document.documentElement.lang) {
      this.#views = this.#translate(language);
    }
  }

  #rememberAddress() {
    this.#addresses[this.#current] = hashOf({ ...currentAddress(), language: "" });
  }

  #drawHeader() {
    const header = elementWithId("top");
    const controls = () => /** @type {HTMLElement[]} */ ([...header.querySelectorAll("a, button")]);
    const focused = controls().findIndex((control) => control === document.activeElement);
    const tab = (/** @type {ViewName} */ name) => {
      const isCurrent = name === this.#current;
      const link = make("a", { href: isCurrent ? `#view=${name}` : this.#addresses[name] }, say(PAGE[name]));
      // A game notes each move in the address without a word.
      link.onclick = () => this.#rememberAddress();
      return Object.assign(link, { ariaCurrent: isCurrent ? "page" : null });
    };
    document.title = `${say(PAGE[this.#current])} · ${say(PAGE.name)}`;
    fill(
      header,
      make("h1", {}, make("i", { className: "square safe", ariaHidden: "true" }, "✓"), say(PAGE.name)),
      make("nav", { ariaLabel: say(PAGE.views) }, ...VIEW_NAMES.map(tab)),
      box("toolbar", this.#languageButton(), this.#themeButton()),
    );
    controls()[focused]?.focus();
  }

  #languageButton() {
    const lang = document.documentElement.lang === "es" ? "en" : "es";
    const change = () => {
      this.#viewer()?.pause();
      noteAddress({ ...currentAddress(), language: "" });
      this.#views = this.#translate(setting("language", lang));
      this.#route();
    };
    return Object.assign(button(say(PAGE.otherLanguage), change), { lang });
  }

  #themeButton() {
    const { style } = document.documentElement;
    const isDark = () =>
      style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    const control = button(
      icon(MOON),
      () => {
        style.colorScheme = setting("theme", isDark() ? "light" : "dark");
        control.ariaPressed = String(isDark());
      },
      "icon",
    );
    return Object.assign(control, { ariaLabel: say(PAGE.dark), title: say(PAGE.dark), ariaPressed: String(isDark()) });
  }

  /** Pictures go to Analyse and replays to Review, from any view. Other files go to the one that is open. */
  #take(/** @type {File[]} */ files) {
    if (areScreenshots(files)) {
      this.#takeScreenshots(files);
    } else {
      this.#views[this.#viewForFiles(files)].take(files);
    }
  }

  #takeScreenshots(/** @type {File[]} */ files) {
    if (files.length === 1) {
      this.#views.analyse.take(files);
    } else {
      this.#jobs.refuse(new Refusal(say(PAGE.onePicture)));
    }
  }

  #viewForFiles(/** @type {File[]} */ files) {
    return this.#current === "review" || areReplays(files) ? "review" : "analyse";
  }

  /** What is pasted or dropped: files and folders, a link to this page, or the text of a file. */
  #receive(/** @type {DataTransfer | null} */ given) {
    const data = given ?? new DataTransfer();
    if (hasFolder(data)) {
      this.#jobs.run(PAGE.listing, async (job) => this.#take(await filesDropped(data, job)));
    } else if (data.files.length > 0) {
      this.#take([...data.files]);
    } else {
      this.#receiveText(data.getData("text/plain"));
    }
  }

  #receiveText(/** @type {string} */ text) {
    const link = addressIn(text);
    if (link) {
      navigate(link);
    } else if (text) {
      this.#take([fileOfText(text)]);
    }
  }

  /** A field takes text for itself. */
  #paste(/** @type {ClipboardEvent} */ event) {
    if (event.clipboardData?.files.length || !isField(event.target)) {
      event.preventDefault();
      this.#receive(event.clipboardData);
    }
  }

  #acceptDrops() {
    const show = (/** @type {boolean} */ isOver) => document.body.classList.toggle("dropping", isOver);
    addEventListener("dragover", (event) => {
      event.preventDefault();
      show(true);
    });
    addEventListener("dragleave", () => show(false));
    addEventListener("drop", (event) => {
      event.preventDefault();
      show(false);
      this.#receive(event.dataTransfer);
    });
  }
}

new App().start();
