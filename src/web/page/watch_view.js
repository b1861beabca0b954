// Watch: the bot's game on a seed, which `#seed=` holds with its level and its move.
import { box, button, make } from "../../report/html/viewer/dom.js";
import { GameViewer } from "../../report/html/viewer/game_viewer.js";
import { say } from "../../report/html/viewer/labels.js";
import { hashOf, navigate, noteAddress, only } from "./address.js";
import { PAGE } from "./labels.js";
import {
  choiceField,
  field,
  folded,
  formOf,
  linkButton,
  present,
  saveButton,
  strengthField,
  welcome,
} from "./parts.js";

/**
 * @import {Words} from "./answers.js"
 * @import {Jobs} from "./jobs.js"
 * @typedef {{words: Words, viewer: GameViewer}} Played
 */

const SIZE_KEYS = /** @type {const} */ (["rows", "columns", "mines"]);
export const GAME_KEYS = ["seed", "level", ...SIZE_KEYS, "first-click", "start", "strength"];
// A browser refuses to change the address many times a second.
const ADDRESS_DELAY_MS = 200;

function randomSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function sizeFields(/** @type {Words} */ words) {
  const input = (/** @type {string} */ name) =>
    make("input", {
      name,
      value: words[name] ?? "",
      inputMode: "numeric",
      placeholder: say(PAGE.asTheLevel),
      autocomplete: "off",
    });
  const fields = SIZE_KEYS.map((name) => field(PAGE[name], input(name)));
  return Object.assign(folded(PAGE.otherSize, box("fields", ...fields)), { open: SIZE_KEYS.some((key) => words[key]) });
}

export class WatchView {
  element = box("");
  /** @type {GameViewer | undefined} */
  viewer;
  #jobs;
  /** @type {Played | undefined} */
  #last;
  #addressTimer = 0;

  /** @param {Jobs} jobs */
  constructor(jobs) {
    this.#jobs = jobs;
    present(this.element, this.#settings());
  }

  /** @param {Words} address */
  show(address) {
    if (address.seed) {
      this.#showGame(only(address, GAME_KEYS), parseInt(address.move, 10));
    } else {
      this.#showUnseeded(address);
    }
  }

  /** A link with only a level gets a new seed, as the command does. */
  #showUnseeded(/** @type {Words} */ address) {
    if (GAME_KEYS.some((key) => key in address)) {
      navigate({ ...address, seed: randomSeed() }, "replaceState");
    } else {
      this.viewer = undefined;
      present(this.element, this.#settings());
    }
  }

  /**
   * @param {Words} words
   * @param {number} move
   */
  #showGame(words, move) {
    if (hashOf(this.#last?.words ?? {}) === hashOf(words)) {
      const { viewer } = /** @type {Played} */ (this.#last);
      this.viewer = viewer;
      present(this.element, viewer.element);
      viewer.show((move || 1) - 1);
    } else {
      this.#play(words, () => this.#showGame(words, move));
    }
  }

  #settings() {
    const words = this.#last?.words ?? {};
    const seed = make("input", {
      name: "seed",
      inputMode: "numeric",
      placeholder: say(PAGE.random),
      autocomplete: "off",
    });
    const form = formOf(
      (given) => this.#start({ ...given, seed: given.seed.trim() || randomSeed() }),
      box(
        "fields settings",
        choiceField(PAGE.level, "level", ["beginner", "intermediate", "expert"], words.level || "beginner"),
        choiceField(
          PAGE.firstClick,
          "first-click",
          ["unprotected", "safe", "opening"],
          words["first-click"] || "opening",
        ),
        strengthField(words),
        field(PAGE.seed, seed),
      ),
      sizeFields(words),
      box(
        "toolbar",
        make("button", { className: "primary" }, say(PAGE.start)),
        button(say(PAGE.example), () => this.#start({ seed: "42" })),
      ),
    );
    return welcome(PAGE.watchTheBot, PAGE.aSeed, box("card", form));
  }

  /** A game that is asked for by a button plays by itself. One from a link waits. */
  #start(/** @type {Words} */ given) {
    const words = only(given, GAME_KEYS);
    this.#play(words, () => {
      navigate(words);
      return matchMedia("(prefers-reduced-motion: reduce)").matches || this.viewer?.togglePlay();
    });
  }

  /**
   * @param {Words} words
   * @param {() => unknown} then
   */
  #play(words, then) {
    this.#jobs.run(PAGE.playing, async (job) => {
      const { game, json } = await job.ask("watch", { ...words, name: say(PAGE.theBoard) });
      /** @returns {Words} */
      const shown = () => ({ ...words, move: String(viewer.step + 1) });
      const viewer = new GameViewer(
        game,
        "h2",
        button(say(PAGE.newSeed), () => this.#start({ ...words, seed: randomSeed() })),
        button(say(PAGE.otherGame), () => navigate({ view: "watch" })),
        linkButton(this.#jobs, shown),
        saveButton(PAGE.saveJson, "game.jsonl", json),
      );
      viewer.onStep = () => {
        clearTimeout(this.#addressTimer);
        const note = () => viewer.element.isConnected && noteAddress(shown());
        this.#addressTimer = window.setTimeout(note, ADDRESS_DELAY_MS);
      };
      this.viewer?.pause();
      this.#last = { words, viewer };
      then();
    });
  }
}
