// Work for the engine, one job at a time, and the notices that tell of its progress and its refusals.
import { box, button, elementWithId, fill, make } from "../../report/html/viewer/dom.js";
import { say } from "../../report/html/viewer/labels.js";
import { Engine } from "./engine.js";
import { PAGE } from "./labels.js";

/**
 * @import {Child} from "../../report/html/viewer/dom.js"
 * @import {Label} from "../../report/html/viewer/labels.js"
 * @import {Answers, Reply, Words} from "./answers.js"
 */

/** What a job throws to end with the engine's message, and perhaps ways on. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Child[]} remedies
   */
  constructor(message, ...remedies) {
    super(message);
    this.remedies = remedies;
  }
}

export class Job {
  #engine;
  #controller = new AbortController();
  #bar = make("progress");
  #detail = make("span", { className: "hint" });

  /**
   * @param {Engine} engine
   * @param {Label} label
   */
  constructor(engine, label) {
    this.#engine = engine;
    this.#bar.ariaLabel = say(label);
    const words = box("", make("p", {}, say(label), " ", this.#detail), this.#bar);
    this.notice = box(
      "notice working",
      words,
      button(say(PAGE.cancel), () => this.cancel()),
    );
    this.notice.role = "status";
  }

  get isCancelled() {
    return this.#controller.signal.aborted;
  }

  cancel() {
    this.#controller.abort();
  }

  stopIfCancelled() {
    this.#controller.signal.throwIfAborted();
  }

  /** @param {number} share */
  tell(share, detail = "") {
    this.#bar.value = share;
    this.#detail.textContent = detail;
  }

  /**
   * The answer may be an error.
   * @template {keyof Answers} Ask
   * @param {Ask} ask
   * @param {Words} words
   * @param {File} [file]
   * @returns {Promise<Answers[Ask] & Reply>}
   */
  async attempt(ask, words, file) {
    const request = { ...words, name: file?.name ?? words.name, language: document.documentElement.lang };
    const onProgress = (/** @type {number} */ share) => this.tell(share);
    const answer = await this.#engine.ask(ask, request, { file, signal: this.#controller.signal, onProgress });
    /** @type {Reply} */
    const unread = { error: `${file?.name}: ${say(PAGE.unreadable)}`, warnings: [] };
    return answer ?? /** @type {Answers[Ask] & Reply} */ (unread);
  }

  /**
   * An error ends the job.
   * @template {keyof Answers} Ask
   * @param {Ask} ask
   * @param {Words} words
   * @param {File} [file]
   */
  async ask(ask, words, file) {
    const answer = await this.attempt(ask, words, file);
    if (answer.error) {
      throw new Refusal(answer.error);
    }
    return answer;
  }
}

export class Jobs {
  #engine = new Engine();
  /** @type {Job | undefined} */
  #running;

  async start() {
    try {
      await this.#engine.ready();
      document.documentElement.dataset.ready = String(Math.round(performance.now()));
    } catch (error) {
      this.refuse(error);
    }
  }

  /**
   * It takes the place of any job that is running.
   * @param {Label} label
   * @param {(job: Job) => Promise<void>} work
   */
  async run(label, work) {
    this.cancel();
    const job = (this.#running = new Job(this.#engine, label));
    this.#show(job.notice, true);
    await work(job).then(
      () => this.#end(job, null),
      (error) => this.#end(job, job.isCancelled ? null : this.#noticeOf(error)),
    );
  }

  /**
   * A job that was replaced has no say.
   * @param {Job} job
   * @param {HTMLElement | null} notice
   */
  #end(job, notice) {
    if (this.#running === job) {
      this.#running = undefined;
      this.#show(notice);
    }
  }

  /** Also takes any notice away. */
  cancel() {
    this.#running?.cancel();
    this.#running = undefined;
    this.#show(null);
  }

  /** @param {string} words */
  announce(words) {
    const notice = Object.assign(box("notice", make("p", {}, words)), { role: "status" });
    elementWithId("notices").append(notice);
    setTimeout(() => notice.remove(), 2500);
  }

  /** @param {unknown} error */
  refuse(error) {
    this.#show(this.#noticeOf(error));
  }

  /** @param {unknown} error */
  #noticeOf(error) {
    const { message, remedies } = error instanceof Refusal ? error : new Refusal(`${say(PAGE.failed)} ${error}`);
    const actions = box(
      "toolbar",
      ...remedies,
      button(say(PAGE.close), () => this.cancel()),
    );
    return Object.assign(box("notice refusal", make("p", {}, message), actions), { role: "alert" });
  }

  /** @param {HTMLElement | null} notice */
  #show(notice, isBusy = false) {
    fill(elementWithId("notices"), notice);
    elementWithId("view").ariaBusy = String(isBusy);
  }
}
