// Review: one game in the viewer, or the coach's report on many, from which `game=N` opens one.
// A link cannot hold files, so the addresses stand for those that were given last.
import { box, button, make, selectAmong } from "../../report/html/viewer/dom.js";
import { GameViewer } from "../../report/html/viewer/game_viewer.js";
import { say } from "../../report/html/viewer/labels.js";
import { navigate } from "./address.js";
import { isOneFile, sortedOut } from "./folders.js";
import { Refusal } from "./jobs.js";
import { PAGE } from "./labels.js";
import {
  checkField,
  chooserButton,
  dropZone,
  exampleFile,
  field,
  folded,
  noteList,
  present,
  saveButton,
  welcome,
} from "./parts.js";

/**
 * @import {Child} from "../../report/html/viewer/dom.js"
 * @import {Game} from "../../report/html/viewer/types.js"
 * @import {Reply, Report, Reviewed, Words} from "./answers.js"
 * @import {Job, Jobs} from "./jobs.js"
 * @typedef {{file: File, index: number, line: string}} ListedGame
 * @typedef {{screen: HTMLElement, viewer?: GameViewer, games: ListedGame[]}} Outcome
 * @typedef {{files: File[], options: Words, games: ListedGame[], problems: string[]}} Study
 * @typedef {{files?: File[], options?: Words, players?: string[]}} ReviewMemory
 */

const SHOWN_FILES = { view: "review", files: "1" };

/** The coach's page, in a frame that runs no script and is as tall as its content. */
function reportFrame(/** @type {string} */ html) {
  const frame = make("iframe", { title: say(PAGE.report), className: "report" });
  frame.sandbox.add("allow-same-origin");
  frame.srcdoc = html;
  frame.onload = () => {
    const page = /** @type {Document} */ (frame.contentDocument);
    page.body.style.paddingInline = "0";
    new ResizeObserver(() => (frame.style.height = `${page.documentElement.offsetHeight + 1}px`)).observe(page.body);
    // Files dropped on the frame are for the page.
    for (const type of ["dragover", "dragleave", "drop"]) {
      page.addEventListener(type, (event) => {
        event.preventDefault();
        dispatchEvent(new DragEvent(type, { dataTransfer: /** @type {DragEvent} */ (event).dataTransfer }));
      });
    }
  };
  return frame;
}

/**
 * Starts a report on the files. One bad file does not stop the rest.
 * @param {Job} job
 * @param {File[]} files
 * @param {Words} options
 */
async function studyFiles(job, files, options) {
  /** @type {ListedGame[]} */
  const games = [];
  /** @type {string[]} */
  const problems = [];
  await job.ask("new-report", options);
  for (const [done, file] of files.entries()) {
    job.tell(done / files.length, `${done + 1} / ${files.length}`);
    const { error, warnings, games: studied = [] } = await job.attempt("study", options, file);
    problems.push(...warnings, ...(error ? [error] : []));
    studied.forEach((game) => games.push({ ...game, file }));
  }
  return { games, problems };
}

function passedOverNotes(/** @type {File[]} */ files) {
  const rest = files.length > 1 ? ` (+${files.length - 1})` : "";
  return files.slice(0, 1).map(({ name }) => `${say(PAGE.passedOver)} ${name}${rest}`);
}

export class ReviewView {
  element = box("");
  /** @type {GameViewer | undefined} */
  viewer;
  #jobs;
  #memory;
  #welcome;
  /** @type {Outcome | undefined} */
  #outcome;

  /**
   * @param {Jobs} jobs
   * @param {ReviewMemory} memory What outlasts a change of language.
   * @param {(files: File[]) => void} give Takes the chosen files to the view that reads them.
   */
  constructor(jobs, memory, give) {
    this.#jobs = jobs;
    this.#memory = memory;
    this.#welcome = welcome(
      PAGE.wasItLuck,
      PAGE.giveReplays,
      dropZone([PAGE.chooseReplays, PAGE.orDropThem, PAGE.gameFormats], true, give),
      box(
        "toolbar",
        button(say(PAGE.example), () => this.take([exampleFile("example-game", "lost-game.txt")])),
        ...chooserButton(PAGE.chooseFolder, { webkitdirectory: true }, give, "folder"),
      ),
    );
    present(this.element, this.#welcome);
  }

  /** @param {Words} address */
  show(address) {
    if (address.files && this.#memory.files) {
      this.#showFiles(this.#memory.files, Number(address.game) - 1);
    } else {
      this.#present({ screen: this.#welcome });
    }
  }

  /**
   * @param {File[]} files
   * @param {number} game Its place in the report's list, if one is asked for.
   */
  #showFiles(files, game) {
    if (!this.#outcome) {
      this.#work(files, this.#memory.options ?? {}, () => this.#showFiles(files, game));
    } else if (this.#outcome.games[game]) {
      this.#showListed(this.#outcome.games[game]);
    } else {
      this.#present(this.#outcome);
    }
  }

  take(/** @type {File[]} */ files) {
    this.#work(files, {}, () => navigate(SHOWN_FILES));
  }

  /** @param {{screen: HTMLElement, viewer?: GameViewer}} shown */
  #present({ screen, viewer }) {
    this.viewer = viewer;
    present(this.element, screen);
  }

  /**
   * @param {File[]} files
   * @param {Words} options The coach's.
   * @param {() => void} then
   */
  #work(files, options, then) {
    this.#jobs.run(PAGE.reviewing, async (job) => {
      const single = isOneFile(files) ? await job.ask("review", {}, files[0]) : undefined;
      this.#outcome = single?.game
        ? { ...this.#gameScreen(single.game, single, this.#otherReplays()), games: [] }
        : await this.#coach(job, files, options);
      Object.assign(this.#memory, { files, options });
      then();
    });
  }

  #showListed(/** @type {ListedGame} */ { file, index }) {
    this.#jobs.run(PAGE.reviewing, async (job) => {
      const answer = await job.ask("review", { index: String(index) }, file);
      const back = button(say(PAGE.backToReport), () => navigate(SHOWN_FILES));
      this.#present(this.#gameScreen(/** @type {Game} */ (answer.game), answer, back));
    });
  }

  #otherReplays() {
    return button(say(PAGE.otherReplays), () => navigate({ view: "review" }));
  }

  /**
   * A lost game opens at its fatal move.
   * @param {Game} game
   * @param {Reviewed & Reply} answer
   * @param {Child} wayOut
   */
  #gameScreen(game, { json, warnings }, wayOut) {
    const viewer = new GameViewer(game, "h2", wayOut, saveButton(PAGE.saveJson, "review.json", json));
    viewer.show(game.verdict ? game.moves.length - 1 : 0);
    return { viewer, screen: box("stack", noteList(warnings), viewer.element) };
  }

  /**
   * @param {Job} job
   * @param {File[]} files
   * @param {Words} options
   * @returns {Promise<Outcome>}
   */
  async #coach(job, files, options) {
    const { wanted, passedOver } = sortedOut(files);
    const { games, problems } = await studyFiles(job, wanted, options);
    problems.unshift(...passedOverNotes(passedOver));
    if (games.length === 0) {
      throw new Refusal([say(PAGE.noGame), ...problems].join("\n"));
    }
    const report = await job.ask("report", options);
    this.#memory.players = options.player ? this.#memory.players : report.players;
    return { screen: this.#reportScreen(report, { files, options, games, problems }), games };
  }

  /**
   * The coach's options, where they would change the report.
   * @param {Report} report
   * @param {Study} study
   */
  #optionFields({ json }, { files, options }) {
    const change = (/** @type {Words} */ changed) =>
      this.#work(files, { ...options, ...changed }, () => navigate(SHOWN_FILES));
    const players = this.#memory.players ?? [];
    const chooser = selectAmong(
      [["", say(PAGE.everyone)], ...players.map((name) => /** @type {[string, string]} */ ([name, name]))],
      options.player ?? "",
    );
    chooser.onchange = () => change({ player: chooser.value });
    const checked = Boolean(options.unique);
    const onchange = () => change({ unique: checked ? "" : "1" });
    return [
      players.length > 1 && field(PAGE.player, chooser, "player"),
      JSON.parse(json).repeats > 0 && checkField(PAGE.unique, { checked, onchange }, "unique"),
    ];
  }

  /**
   * @param {Report} report
   * @param {Study} study
   */
  #reportScreen(report, study) {
    const [{ html, json }, { games, problems }] = [report, study];
    const entry = (/** @type {ListedGame} */ { line }, /** @type {number} */ index) =>
      make(
        "li",
        {},
        button(line.trim(), () => navigate({ ...SHOWN_FILES, game: String(index + 1) })),
      );
    const list = make("ul", { className: "choices" });
    games.forEach((game, index) => list.append(entry(game, index)));
    const counted = (/** @type {typeof PAGE.games} */ [english, spanish], /** @type {number} */ count) =>
      /** @type {const} */ ([`${english} (${count})`, `${spanish} (${count})`]);
    return box(
      "stack coach",
      box(
        "toolbar",
        ...this.#optionFields(report, study),
        this.#otherReplays(),
        saveButton(PAGE.savePage, "coach.html", html),
        saveButton(PAGE.saveJson, "coach.json", json),
      ),
      problems.length > 0 &&
        box(
          "card",
          Object.assign(folded(counted(PAGE.problems, problems.length), noteList(problems)), {
            open: problems.length < 4,
          }),
        ),
      box("card", folded(counted(PAGE.games, games.length), list)),
      reportFrame(html),
    );
  }
}
