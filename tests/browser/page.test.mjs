// The web page. Its "Save JSON" gives what the engine answered, which must be the command line's output, byte for byte.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import { commandLine, file, inProject, launchChromium, PHONE, positionsOf, Visitor, WEB_PAGE } from "./visitor.mjs";

const browser = await launchChromium();
after(() => browser.close());

async function visit(context, hash, options) {
  const visitor = await Visitor.at(browser, WEB_PAGE, hash, options);
  context.after(() => visitor.leave());
  return visitor;
}

const copyOf = (path, name) => file(name, readFileSync(inProject(path)));
const analysis = (...words) => commandLine("analyse", ...words, "--json").out;
const botLog = (...words) => commandLine("--bot", ...words, "--json").out;
const expertLog = (seed) =>
  botLog("--level", "expert", "--first-click", "opening", "--strength", "fast", "--seed", seed);

const typed = copyOf("examples/position.txt", "position.txt");
const lostGame = copyOf("examples/lost-game.txt", "lost-game.txt");
const screenshot = copyOf("docs/screenshot.png", "shot.png");
const expertPositions = ["79", "80", "81"].flatMap((seed) => positionsOf(expertLog(seed)));

/** The screenshot as the browser encodes it, perhaps with a blot. */
async function redrawn(visitor, name, { type = "image/png", blot }) {
  const encoded = await visitor.page.evaluate(
    async ([bytes, kind, spot]) => {
      const picture = Object.assign(new Image(), { src: `data:image/png;base64,${bytes}` });
      await picture.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#a000c0" });
      pen.drawImage(picture, 0, 0);
      pen.fillRect(...(spot ?? [0, 0, 0, 0]));
      return canvas.toDataURL(kind, 0.9).split(",")[1];
    },
    [readFileSync(inProject("docs/screenshot.png"), "base64"), type, blot],
  );
  return file(name, Buffer.from(encoded, "base64"));
}

test("it is one file of under 3 MB, whose policy allows no request", () => {
  assert.ok(statSync(WEB_PAGE).size < 3_000_000);
  const [, policy] = /Content-Security-Policy" content="([^"]*)"/.exec(readFileSync(WEB_PAGE, "utf8"));
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|http|\*|'self'/);
});

test("the example is analysed, and a square's proof lights its squares", async (context) => {
  const visitor = await visit(context);
  await visitor.click("Try an example");
  const expected = JSON.parse(analysis(typed));
  assert.equal(await visitor.saved(), analysis(typed));
  assert.deepEqual(await visitor.squares("safe"), expected.safe);
  assert.deepEqual(await visitor.squares("target"), [expected.best.square]);
  assert.equal(await visitor.square(8, 8).textContent(), String(Math.round(100 * expected.risk[8][8])));
  assert.ok(commandLine("analyse", typed).out.includes(await visitor.text(".advice h2")));
  await visitor.square(1, 4).click();
  await visitor.settle();
  assert.equal(await visitor.saved(), analysis(typed, "--why", "1,4"));
  await visitor.click(/^\(1,4\) is safe/);
  assert.deepEqual([await visitor.squares("clue"), await visitor.squares("safe")], [[[2, 3]], [[1, 4]]]);
});

test("Expert positions in links get the command line's answers", async (context) => {
  const visitor = await visit(context);
  const ofKind = (kind, count) => expertPositions.filter((position) => position.kind === kind).slice(-count);
  for (const { text, link } of [...ofKind("guess", 4), ...ofKind("clues", 3), ...ofKind("count", 1)]) {
    await visitor.follow(link);
    assert.equal(await visitor.saved(), analysis(file("expert.mine", text)));
  }
});

test("a part of a board with no total is analysed in Spanish", async (context) => {
  const visitor = await visit(context, "#position=11H-HHH&cut=top,left&density=15%25&why=1,1&language=es");
  const words = ["--cut", "top,left", "--density", "15%", "--why", "1,1", "--language", "es"];
  assert.equal(await visitor.saved("Guardar JSON"), analysis(file("part.txt", "11H\nHHH\n"), ...words));
  assert.equal((await visitor.squares("unseen")).length, 6);
  await visitor.click("English");
  assert.match(await visitor.text(".advice .hint"), /of a larger board/);
  await visitor.follow("#seed=42&language=es");
  assert.match(await visitor.text(".caption"), /^Jugada 1 de/);
});

test("text is read when pasted, in UTF-16, with signs in doubt, and among several positions", async (context) => {
  const visitor = await visit(context);
  await visitor.give("paste", [], readFileSync(inProject("examples/position.txt"), "utf8"));
  assert.equal(await visitor.saved(), analysis(typed));
  await visitor.give("paste", [], "https://example.org/index.html#position=1HH&mines=1");
  assert.equal(await visitor.board(), "1 ● [✓]");
  await visitor.give("drop", [file("wide.txt", Buffer.from("\ufeff1 mine\n1 ⬜\n⬜ ⬜\n", "utf16le"))]);
  assert.equal(await visitor.text(".refusal"), "");
  assert.equal(await visitor.saved(), analysis("wide.txt"));
  await visitor.give("drop", [file("odd.txt", "1 mine\n1 1 @\n@ @ @\n")]);
  assert.ok(commandLine("analyse", "odd.txt").message.startsWith(await visitor.text(".refusal p")));
  await visitor.click("Read it with @ = covered");
  assert.equal(await visitor.saved(), analysis("odd.txt", "--covered", "@"));
  await visitor.give("drop", [file("two.mine", "3x1x1\n1HH\n4x1x1\nHH1H\n")]);
  await visitor.click("Next position");
  assert.equal(await visitor.saved(), analysis("two.mine").split(/(?<=\n)/)[1]);
});

test("a refused text is corrected in the field, which also takes a link", async (context) => {
  const visitor = await visit(context, "#seed=42", PHONE);
  const field = visitor.page.locator("textarea");
  await visitor.give("drop", [file("squares.txt", "2 mines\n□ 1 ■\n□ 2 ■\n□ 1 ■\n")]);
  await visitor.click("Edit the text");
  assert.equal(await field.inputValue(), "2 mines\n□ 1 ■\n□ 2 ■\n□ 1 ■\n");
  assert.ok(commandLine("analyse", "squares.txt").message.startsWith(await visitor.text("form .banner")));
  assert.ok(await visitor.sees("form .banner"));
  await visitor.page.getByLabel("Covered").fill("■□");
  await visitor.click("Analyse the text");
  assert.equal(await visitor.saved(), analysis("squares.txt", "--covered", "■□"));
  await visitor.click("Another board");
  await field.fill("https://example.org/index.html#position=1HH&mines=1");
  await visitor.click("Analyse the text");
  assert.equal(await visitor.board(), "1 ● [✓]");
});

test("screenshots in PNG and JPEG get the command line's answers", async (context) => {
  const visitor = await visit(context);
  await visitor.choose(screenshot);
  assert.equal(await visitor.saved(), analysis(screenshot));
  await visitor.click("Another board");
  await visitor.give("paste", [await redrawn(visitor, "shot.jpg", { type: "image/jpeg" })]);
  assert.equal(await visitor.saved(), analysis("shot.jpg"));
  await visitor.follow("#view=review");
  await visitor.choose(screenshot, "shot.jpg");
  assert.equal(await visitor.text(".refusal p"), "Give one screenshot at a time.");
  await visitor.choose(screenshot);
  assert.equal(await visitor.saved(), analysis(screenshot));
});

test("a doubtful square is marked, and is analysed only once it is corrected", async (context) => {
  const visitor = await visit(context);
  await visitor.choose(await redrawn(visitor, "blot.png", { blot: [104, 297, 16, 13] }));
  assert.equal(await visitor.text(".banner h2"), commandLine("analyse", "blot.png").message);
  const [doubt] = await visitor.squares("doubt");
  assert.ok((await visitor.text(".banner h2")).endsWith(`(${doubt})`));
  await visitor.click("covered");
  await visitor.square(...doubt).click();
  await visitor.click("Analyse");
  assert.equal(await visitor.saved(), analysis(screenshot));
});

test("a position is built, corrected and explained by keyboard alone", async (context) => {
  const visitor = await visit(context);
  const tabTo = async (selector) => {
    for (let stops = 0; !(await visitor.page.locator(selector).and(visitor.page.locator(":focus")).count()); stops++) {
      assert.ok(stops < 60, `Tab does not reach ${selector}`);
      await visitor.page.keyboard.press("Tab");
    }
  };
  await tabTo("button:text('Build a board by hand')");
  await visitor.press("Enter");
  await tabTo("td");
  await visitor.press("4");
  await tabTo("button:text-is('Analyse')");
  await visitor.press("Enter");
  assert.match(await visitor.text(".banner h2"), /no layout fits/);
  assert.deepEqual(await visitor.squares("doubt"), [[0, 0]]);
  await tabTo("td");
  await visitor.press("1", "1");
  await tabTo("button:text-is('Analyse')");
  await visitor.press("Enter");
  assert.equal(await visitor.saved(), analysis(file("built.mine", `9x9x10\n11HHHHHHH\n${"HHHHHHHHH\n".repeat(8)}`)));
  await tabTo("td");
  await visitor.press("ArrowDown", "Enter");
  await tabTo(".passages button");
  await visitor.press("ArrowDown");
  assert.notDeepEqual(await visitor.squares("clue"), []);
});

test("the editor undoes a square, a level and the covering of all", async (context) => {
  const visitor = await visit(context, `#position=${"H".repeat(10)}2F-${"H".repeat(12)}&mines=3`);
  const position = await visitor.saved();
  await visitor.click("Correct the board");
  await visitor.square(0, 10).click();
  await visitor.click("Cover all");
  await visitor.click("Beginner");
  await visitor.press("Control+z");
  await visitor.click("Undo");
  assert.equal(await visitor.square(0, 10).textContent(), "1");
  await visitor.click("Undo");
  await visitor.click("Analyse");
  assert.equal(await visitor.saved(), position);
});

test("a bad file, link or position gets the command line's message, and the earlier work stays", async (context) => {
  const visitor = await visit(context);
  await visitor.click("Try an example");
  const [board, link] = [await visitor.board(), await visitor.copiedLink()];
  const isRefused = async (message) =>
    assert.deepEqual([await visitor.text(".refusal p"), await visitor.board()], [message, board]);
  const cutShort = readFileSync(inProject("docs/screenshot.png")).subarray(0, 200);
  const files = {
    "short.png": cutShort,
    "bad.jpg": Buffer.from("ffd8ff0000", "hex"),
    "empty.txt": "",
    "wrong.mine": "2x1x1\n2H\n",
  };
  for (const [name, content] of Object.entries({ ...files, "vast.txt": "1".repeat(2 ** 24 + 1) })) {
    await visitor.give("drop", [file(name, content)]);
    await isRefused(commandLine("analyse", name).message);
  }
  await visitor.give("drop", [file("bad.avf", "no replay")]);
  await isRefused(commandLine("review", "bad.avf").message);
  await visitor.follow("#position=1H&mines=many");
  await isRefused(commandLine("analyse", typed, "--mines", "many").message);
  await visitor.follow("#position=1H&total=1");
  await isRefused("the link: there is no option 'total'");
  await visitor.follow("#position=1H&language=fr");
  await isRefused("the link: there is no such value as in 'language=fr'");
  assert.equal(await visitor.copiedLink(), link);
  await visitor.follow("#seed=1&move=last");
  assert.equal(await visitor.text(".refusal p"), "the link: there is no such value as in 'move=last'");
  await visitor.follow("#seed=1&level=hard");
  assert.equal(await visitor.text(".refusal p"), commandLine("--bot", "--level", "hard").message);
});

test("the back button returns to the earlier position, and to the start", async (context) => {
  const visitor = await visit(context);
  await visitor.click("Try an example");
  const board = await visitor.board();
  await visitor.give("drop", [screenshot]);
  await visitor.goBack();
  assert.equal(await visitor.board(), board);
  await visitor.page.reload();
  await visitor.settle();
  assert.equal(await visitor.board(), board);
  await visitor.goBack();
  assert.match(await visitor.text("h2"), /^Stuck/);
});

test("replays get the command line's review, and their names stay text", async (context) => {
  const visitor = await visit(context, "#view=review");
  commandLine("convert", file("expert.jsonl", expertLog("80")), "--to", "rawvf", "--output", "expert.rawvf");
  const rawvf = commandLine("convert", lostGame, "--to", "rawvf").out.replace(
    /^Width:/m,
    "Player: <img src=x>\nWidth:",
  );
  for (const name of [lostGame, "expert.jsonl", "expert.rawvf", file("<img src=y>.rawvf", rawvf)]) {
    await visitor.give("drop", [name]);
    assert.equal(await visitor.saved(), commandLine("review", name, "--json").out);
  }
  assert.equal(
    await visitor.text(".title, .verdict h3, .choices .tag"),
    "<img src=y>.rawvf\nVerdict: needless-guess\nneedless-guess",
  );
  assert.match(await visitor.text(".facts"), /<img src=x>/);
  assert.equal(await visitor.page.locator("img").count(), 0);
});

test("replays in each binary format get the command line's review", async (context) => {
  const visitor = await visit(context, "#view=review");
  // Those of binary_replay_samples() in tests/formats/samples.hpp, in base 64.
  const replays = JSON.parse(readFileSync(inProject("tests/browser/replays.json"), "utf8"));
  for (const [name, bytes] of Object.entries(replays)) {
    await visitor.give("drop", [file(name, Buffer.from(bytes, "base64"))]);
    assert.equal(await visitor.saved(), commandLine("review", name, "--json").out);
  }
});

test("a folder is read as on the command line, dropped or chosen, and its repeats can be left out", async (context) => {
  const visitor = await visit(context, "#view=review");
  const games = ["a.txt", "a/b.TXT", "a b.txt", ".hidden/c.txt", ".d.txt", "e.doc", "f.doc"];
  games.forEach((name) => copyOf("examples/lost-game.txt", `club/${name}`));
  const report = (...words) => commandLine("coach", "club", ...words, "--json").out;
  await visitor.chooseFolder("club");
  assert.equal(await visitor.saved(), report());
  await visitor.click("Other replays");
  await visitor.drag("club");
  assert.equal(await visitor.saved(), report());
  assert.equal(await visitor.text(".notes li"), "Passed over, without a game's extension: club/e.doc (+1)");
  await visitor.page.getByLabel("Leave out repeats").click();
  await visitor.settle();
  assert.equal(await visitor.saved(), report("--unique"));
  file("bare/.hidden.txt", "");
  await visitor.drag("bare");
  assert.equal(await visitor.text(".refusal p"), "No game was found.");
});

test("many replays get the coach's report, and each can be opened from it", async (context) => {
  const visitor = await visit(context, "#view=review");
  const logs = ["1", "2", "3", "4"].map((seed) =>
    file(`${seed}.jsonl`, botLog("--first-click", "safe", "--seed", seed)),
  );
  const names = [...logs, copyOf("examples/lost-game.txt", "<img src=z>.txt"), file("bad.avf", "no replay")];
  await visitor.choose(...names);
  const { out, message } = commandLine("coach", ...names, "--json");
  assert.equal(await visitor.saved(), out);
  assert.equal(await visitor.text(".notes li"), message);
  const report = visitor.page.frameLocator("iframe");
  assert.match(await report.locator("article .source").first().textContent(), /<img src=z>/);
  assert.equal(await report.locator("img").count(), 0);
  await visitor.page.getByText("The games (5)").click();
  await visitor.click(/^<img src=z>/);
  assert.equal(await visitor.text(".verdict h3"), "Verdict: needless-guess");
  await visitor.goBack();
  await report.locator("h1").waitFor();
});

test("a seed's link plays the game of --bot", async (context) => {
  const visitor = await visit(context, "#seed=42&move=8");
  assert.equal(await visitor.saved(), botLog("--seed", "42"));
  assert.match(await visitor.text(".caption"), /^Move 8 of/);
  const games = [
    { seed: "18446744073709551615", level: "intermediate", "first-click": "safe", strength: "fast" },
    { seed: "7", level: "expert", "first-click": "opening" },
    { seed: "3", "first-click": "safe", strength: "max" },
    { seed: "5", rows: "6", columns: "12", mines: "9", "first-click": "opening", start: "5,0" },
  ];
  for (const words of games) {
    await visitor.follow(`#${new URLSearchParams(words)}`);
    assert.equal(await visitor.saved(), botLog(...Object.entries(words).flatMap(([key, word]) => [`--${key}`, word])));
  }
});

test("the form deals a board of another size, and the link copied in play is to the move shown", async (context) => {
  const visitor = await visit(context, "#view=watch");
  await visitor.page.getByText("A board of another size").click();
  await visitor.page.getByLabel("Rows").fill("20");
  await visitor.page.getByLabel("Total of mines").fill("25");
  await visitor.page.getByLabel("Seed").fill("1");
  await visitor.click("Play");
  await visitor.page.getByRole("heading", { name: /^Move [2-9]/ }).waitFor();
  assert.match(await visitor.copiedLink(), /^#seed=1&level=beginner&rows=20&mines=25&.*&move=(?!1$)/);
  assert.equal(
    await visitor.saved(),
    botLog("--seed", "1", "--rows", "20", "--mines", "25", "--first-click", "opening"),
  );
});

test("long work shows its progress and is cancelled, and the page works on", async (context) => {
  const visitor = await visit(context, "#view=review");
  await visitor.click("Try an example");
  await visitor.click("Other replays");
  const working = visitor.choose(...Array(500).fill(file("many.jsonl", expertLog("79").repeat(10))));
  await visitor.page.getByRole("progressbar").waitFor();
  await visitor.click("Cancel");
  await working;
  await visitor.goBack();
  assert.equal(await visitor.text(".title, .notice"), "lost-game.txt");
  await visitor.follow("#seed=42");
  assert.equal(await visitor.saved(), botLog("--seed", "42"));
});

test("on a phone, an Expert board is touched, and stays in view beside its proof", async (context) => {
  const visitor = await visit(context, expertPositions.findLast(({ kind }) => kind === "clues").link, PHONE);
  assert.ok(await visitor.sees("td.target"));
  assert.ok((await visitor.page.locator("td.target").boundingBox()).width >= 32);
  await visitor.page.locator("td.target").tap();
  await visitor.settle();
  await visitor.page.locator(".passages button").last().focus();
  await visitor.press("Enter");
  assert.ok(await visitor.sees("td.clue"));
  assert.ok(await visitor.sees(".passages [aria-current=true]"));
  const fadingEdges = visitor.page.locator(".more-across, .more-below");
  await visitor.page.locator(".frame").evaluate((frame) => frame.scrollTo(0, 0));
  await fadingEdges.waitFor();
  await visitor.click("Whole board");
  assert.equal(await fadingEdges.count(), 0);
  assert.ok(await visitor.sees("[data-square='0,0']"));
  assert.ok(await visitor.sees("[data-square='15,29']"));
  for (const hash of ["#view=analyse", "#view=review", "#view=watch", "#seed=42"]) {
    await visitor.follow(hash);
    assert.ok(await visitor.fitsAcross(), hash);
  }
  await visitor.page.setViewportSize({ width: 750, height: 390 });
  assert.deepEqual([await visitor.sees("td.target"), await visitor.sees(".caption")], [true, true]);
});
