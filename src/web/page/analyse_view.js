// Analyse has three screens, each with an address: the welcome, the findings for `#position=`, and with `edit` the editor.
import { box, button, make } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { addressIn, currentAddress, hashOf, navigate, only } from "./address.js";
import { blankDraft, Editor } from "./editor.js";
import { FindingsView } from "./findings.js";
import { Refusal } from "./jobs.js";
import { PAGE } from "./labels.js";
import { dropZone, exampleFile, linkButton, present, saveButton, welcome } from "./parts.js";
import { editableText, fileOfText, remedyInWords, TextForm } from "./text_form.js";

/**
 * @import {Square} from "../../report/html/viewer/types.js"
 * @import {Analysed, Reading, Reply, Words} from "./answers.js"
 * @import {Draft} from "./editor.js"
 * @import {Job, Jobs} from "./jobs.js"
 * @typedef {{file: File, options: Words, reading: Reading & Reply}} Source
 * @typedef {{draft?: Draft, source?: Source, text?: string}} AnalyseMemory
 */

const POSITION_KEYS = ["position", "mines", "cut", "density", "strength"];
export const QUESTION_KEYS = [...POSITION_KEYS, "why"];

export class AnalyseView {
  element = box("");
  #jobs;
  #memory;
  #form;
  #welcome;
  #findings = new FindingsView((square) => this.#explain(square));
  /** @type {Editor | undefined} */
  #editor;
  /** @type {{words: Words, answer: Analysed} | undefined} */
  #last;

  /**
   * @param {Jobs} jobs
   * @param {AnalyseMemory} memory What outlasts a change of language.
   */
  constructor(jobs, memory) {
    this.#jobs = jobs;
    this.#memory = memory;
    this.#form = new TextForm(memory, (text) => this.#takeText(text));
    this.#welcome = welcome(
      PAGE.stuck,
      PAGE.giveABoard,
      dropZone([PAGE.chooseScreenshot, PAGE.orDrop, PAGE.positionFormats], false, (files) => this.take(files)),
      box(
        "toolbar",
        button(say(PAGE.example), () => this.#read(exampleFile("example-position", "position.txt"), {})),
        button(say(PAGE.build), () => this.#edit(blankDraft())),
      ),
      this.#form.element,
    );
    present(this.element, this.#welcome);
  }

  /** @param {Words} address */
  show(address) {
    if (address.edit && this.#memory.draft) {
      this.#showEditor(this.#memory.draft);
    } else {
      this.#showUnedited(address);
    }
  }

  /** @param {Words} address */
  #showUnedited(address) {
    if ("position" in address) {
      this.#showFindings(only(address, QUESTION_KEYS));
    } else {
      present(this.element, this.#welcome);
    }
  }

  take(/** @type {File[]} */ [file]) {
    this.#read(file, this.#form.options());
  }

  /** On a phone, the field is the one place to paste a link. */
  #takeText(/** @type {string} */ text) {
    const link = addressIn(text);
    return link ? navigate(link) : this.take([fileOfText(text)]);
  }

  /**
   * @param {File} file
   * @param {Words} options
   */
  #read(file, options) {
    this.#jobs.run(PAGE.reading, async (job) => {
      const reading = await job.attempt("read", options, file);
      const { read, error, remedy, doubts = [] } = reading;
      if (!read) {
        throw new Refusal(error ?? "", this.#remedyButton(file, options, remedy), await this.#textButton(file, error));
      }
      if (error) {
        this.#edit({ words: read, doubts, message: error });
        return;
      }
      await this.#analyse(job, read, file.name);
      this.#memory.source = { file, options, reading };
      navigate(only(read, POSITION_KEYS));
    });
  }

  /**
   * @param {File} file
   * @param {Words} options
   * @param {Words} [remedy]
   */
  #remedyButton(file, options, remedy) {
    if (!remedy) {
      return undefined;
    }
    const added = Object.entries(remedy).filter(([, word]) => word);
    const settled = {
      ...options,
      ...Object.fromEntries(added.map(([key, word]) => [key, (options[key] ?? "") + word])),
    };
    return button(remedyInWords(remedy), () => this.#read(file, settled), "primary");
  }

  async #textButton(/** @type {File} */ file, message = "") {
    const text = await editableText(file);
    const edit = () => {
      navigate({ view: "analyse" });
      this.#form.correct(text, message);
    };
    return text && button(say(PAGE.editText), edit);
  }

  /**
   * Keeps the answer for `#showFindings`.
   * @param {Job} job
   * @param {Words} words
   * @param {string} name
   */
  async #analyse(job, words, name) {
    const answer = await job.attempt("analyse", { ...words, name });
    const { error, doubts } = answer;
    if (error) {
      const correct =
        doubts && button(say(PAGE.correct), () => this.#edit({ words, doubts, message: error }), "primary");
      throw new Refusal(error, correct);
    }
    this.#last = { words: only(words, QUESTION_KEYS), answer };
  }

  /** @param {Words} words */
  #showFindings(words) {
    if (this.#last && hashOf(this.#last.words) === hashOf(words)) {
      this.#draw(this.#last);
      return;
    }
    this.#jobs.run(PAGE.analysing, async (job) => {
      await this.#analyse(job, words, say(PAGE.link));
      this.#showFindings(words);
    });
  }

  /** @param {{words: Words, answer: Analysed}} analysis */
  #draw({ words, answer }) {
    const source = this.#sourceOf(words);
    // The rows as the engine read them, whatever signs the link had.
    const edited = () => ({ ...words, position: JSON.parse(answer.json).position.join("-") });
    const actions = [
      ...(source ? this.#otherPositions(source) : []),
      button(say(PAGE.correct), () => this.#edit({ words: edited(), doubts: [], message: "" })),
      button(say(PAGE.anotherBoard), () => navigate({ view: "analyse" })),
      linkButton(this.#jobs, () => words),
      saveButton(PAGE.saveJson, "analysis.json", answer.json),
    ];
    present(this.element, this.#findings.element);
    this.#findings.show(answer, { warnings: source?.reading.warnings ?? [], actions });
  }

  /** The file that was read last, if the position is still as it was read. */
  #sourceOf(/** @type {Words} */ words) {
    const { source } = this.#memory;
    const isAsRead = hashOf(only(source?.reading.read ?? {}, POSITION_KEYS)) === hashOf(only(words, POSITION_KEYS));
    return isAsRead ? source : undefined;
  }

  /** For a file that holds several. */
  #otherPositions(/** @type {Source} */ { file, options, reading }) {
    const index = Number(options.index ?? 0);
    const turn = (/** @type {typeof PAGE.nextPosition} */ label, /** @type {number} */ to) =>
      Object.assign(
        button(say(label), () => this.#read(file, { ...options, index: String(to) })),
        { disabled: to < 0 || to >= reading.count },
      );
    const heading = make("p", { className: "several" }, reading.heading);
    return reading.count > 1
      ? [heading, turn(PAGE.previousPosition, index - 1), turn(PAGE.nextPosition, index + 1)]
      : [];
  }

  /** @param {Square} [square] */
  #explain(square) {
    navigate({ ...this.#last?.words, why: String(square ?? "") }, "replaceState");
  }

  /** The address keeps what was shown, for Cancel to go back to. */
  #edit(/** @type {Draft} */ draft) {
    this.#memory.draft = draft;
    this.#editor = undefined;
    const isShown = this.element.contains(this.#findings.element) || currentAddress().edit;
    navigate({ view: "analyse", ...(isShown ? this.#last?.words : {}), edit: "1" });
  }

  /** @param {Draft} draft */
  #showEditor(draft) {
    this.#editor ??= new Editor(draft, {
      analyse: (words) => this.#analyseDraft(draft, words),
      cancel: () => navigate({ ...currentAddress(), edit: "" }),
    });
    present(this.element, this.#editor.element);
  }

  /**
   * @param {Draft} draft
   * @param {Words} given
   */
  #analyseDraft(draft, given) {
    const words = only({ ...given, strength: given.strength === "strong" ? "" : given.strength }, QUESTION_KEYS);
    this.#jobs.run(PAGE.analysing, async (job) => {
      const answer = await job.attempt("analyse", { ...words, name: say(PAGE.theBoard) });
      Object.assign(draft, { message: answer.error ?? "", doubts: answer.doubts ?? [] });
      this.#editor?.showDoubts();
      if (answer.error) {
        scrollTo(0, 0);
      } else {
        this.#last = { words, answer };
        navigate(words);
      }
    });
  }
}
