// A person at Chromium, and the command line to check the answers by. MINESWEEPER names the program.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const WEB_PAGE = inProject("build/web/index.html");
export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const pathOf = (name) => join(folder, name);

/** Writes a file, and gives its name. */
export function file(name, content) {
  mkdirSync(dirname(pathOf(name)), { recursive: true });
  writeFileSync(pathOf(name), content);
  return name;
}

/** Runs in the folder of the files, so that they have the names that the page knows. */
export function commandLine(...words) {
  const { stdout, stderr } = spawnSync(process.env.MINESWEEPER, words, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return { out: stdout, message: stderr.split("\n")[0].replace("minesweeper: ", "") };
}

export function launchChromium() {
  const { chromium } = createRequire(inProject("scripts/node/package.json"))("playwright-core");
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
}

/** The positions of a game of the bot's before each move, as .mine files. */
export function positionsOf(log) {
  const [{ rows, columns, mines }, ...events] = log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const board = Array.from({ length: rows }, () => Array(columns).fill("H"));
  return events.slice(0, -1).map(({ action, squares, opened, reason }) => {
    const lines = board.map((row) => row.join(""));
    opened.forEach(([row, column, number]) => (board[row][column] = number));
    squares.filter(() => action === "flag").forEach(([row, column]) => (board[row][column] = "F"));
    const [text, link] = [
      `${columns}x${rows}x${mines}\n${lines.join("\n")}\n`,
      `#position=${lines.join("-")}&mines=${mines}`,
    ];
    return { kind: reason.kind, text, link };
  });
}

export class Visitor {
  #faults = [];

  static async at(browser, path, hash = "", options = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ locale: "en", viewport: { width: 1280, height: 800 }, ...options });
    const page = (visitor.page = await context.newPage());
    const url = pathToFileURL(path).href;
    context.on("request", (request) =>
      visitor.#noteUnless(request.url().startsWith(url) || /^(blob|data):/.test(request.url()), request.url()),
    );
    page.on("pageerror", (error) => visitor.#faults.push(error.stack));
    page.on("console", (message) => visitor.#noteUnless(message.type() !== "error", message.text()));
    page.setDefaultTimeout(60_000);
    await page.goto(url + hash);
    await visitor.settle();
    return visitor;
  }

  /** Every visit ends with no error, and with nothing fetched or refused by the page's policy. */
  async leave() {
    await this.page.context().close();
    assert.deepEqual(this.#faults, []);
  }

  async settle() {
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  async follow(hash) {
    await this.page.evaluate(
      (to) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => resolve(), { once: true });
          location.hash = to;
        }),
      hash,
    );
    await this.settle();
  }

  async goBack() {
    await this.page.goBack();
    await this.settle();
  }

  async click(name) {
    await this.page
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click();
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async choose(...names) {
    await this.page.locator("input[type=file]").first().setInputFiles(names.map(pathOf));
    await this.settle();
  }

  async chooseFolder(name) {
    await this.page.locator("input[webkitdirectory]").setInputFiles(pathOf(name));
    await this.settle();
  }

  /** As from a file manager, which alone can drop a folder. */
  async drag(...names) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: names.map(pathOf), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 5, y: 5, data });
    }
    await this.settle();
  }

  /** `how` is "drop" or "paste". */
  async give(how, names, text = "") {
    const files = names.map((name) => [name, readFileSync(pathOf(name), "base64")]);
    await this.page.evaluate(
      ([type, given, words]) => {
        const data = new DataTransfer();
        given.forEach(([name, bytes]) => data.items.add(new File([Uint8Array.fromBase64(bytes)], name)));
        data.setData("text/plain", words);
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [how, files, text],
    );
    await this.settle();
  }

  async saved(name = "Save JSON") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await download.path(), "utf8");
  }

  async copiedLink() {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.click("Copy link");
    return new URL(await this.page.evaluate(() => navigator.clipboard.readText())).hash;
  }

  /** Of all that match, joined. */
  async text(selector) {
    return (await this.page.locator(selector).allTextContents()).join("\n");
  }

  square(row, column) {
    return this.page.locator(`[data-square="${row},${column}"]`);
  }

  squares(kind) {
    return this.page
      .locator(`td.${kind}`)
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.square.split(",").map(Number)));
  }

  /** The board in a line, with the move in square brackets and a proof's numbers in round ones. */
  async board() {
    const framed = ([sign, kinds]) => [kinds.includes("target") ? `[${sign}]` : sign, kinds];
    const bracketed = ([sign, kinds]) => (kinds.includes("clue") ? `(${sign})` : sign);
    const cells = await this.page
      .locator("td")
      .evaluateAll((all) => all.map((cell) => [cell.textContent || ".", [...cell.classList]]));
    return cells.map(framed).map(bracketed).join(" ");
  }

  /** Whether it is on the screen, with nothing over it. */
  sees(selector) {
    return this.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
  }

  fitsAcross() {
    return this.page.evaluate((width) => document.documentElement.scrollWidth <= width, this.page.viewportSize().width);
  }

  #noteUnless(isFine, fault) {
    if (!isFine) {
      this.#faults.push(fault);
    }
  }
}
