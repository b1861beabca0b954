// The page that --html writes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { commandLine, file, inProject, launchChromium, pathOf, PHONE, Visitor } from "./visitor.mjs";

const browser = await launchChromium();
after(() => browser.close());

async function visit(context, words, hash, options) {
  commandLine(...words, "--html", "page.html");
  const visitor = await Visitor.at(browser, pathOf("page.html"), hash, options);
  context.after(() => visitor.leave());
  assert.notEqual(await visitor.text(".caption"), "");
  return visitor;
}

const reviewed = ["review", file("<img>.txt", readFileSync(inProject("tests/browser/game.txt")))];

test("keys and the slider step through a game", async (context) => {
  const visitor = await visit(context, reviewed);
  const shows = async (expected) =>
    assert.equal(`${await visitor.text(".caption")} | ${await visitor.board()}`, expected);
  assert.equal(await visitor.text("h1, .verdict h3"), "<img>.txt\nVerdict: needless-guess");
  await shows("Move 1 of 4: open (0,0) | [.] . . . . . .");
  await visitor.press("ArrowRight");
  await shows("Move 2 of 4: flag (0,1) | (1) [●] 20 20 20 20 20");
  await visitor.press("g");
  await shows("Move 3 of 4: open (0,2) | 1 ⚑ [20] 20 20 20 20");
  await visitor.press("End");
  await shows("BOOM! - Game Over. | 1 ⚑ 1 . . ✸ .");
  await visitor.press("ArrowLeft");
  await shows("Move 4 of 4: open (0,5) | 1 ⚑ (1) ✓ 33 [33] 33");
  await visitor.press("r");
  await shows("Move 4 of 4: open (0,5) | 1 ⚑ (1) . . [.] .");
  await visitor.page.getByRole("slider").fill("1");
  await shows("Move 2 of 4: flag (0,1) | (1) [.] . . . . .");
});

test("each line of a proof lights its squares", async (context) => {
  const visitor = await visit(context, reviewed);
  await visitor.click("Show the fatal position, and why");
  await visitor.press("ArrowDown");
  assert.match(await visitor.text(".passages [aria-current=true]"), /^\(0,1\) is a mine\./);
  assert.equal(await visitor.board(), "(1) ● 1 . . [.] .");
  await visitor.click(/^\(0,3\) is safe/);
  assert.equal(await visitor.board(), "1 ● (1) ✓ . [.] .");
  await visitor.press("ArrowUp", "ArrowUp");
  assert.equal(await visitor.board(), "1 ⚑ (1) ✓ 33 [33] 33");
});

test("playback runs to the end", async (context) => {
  const visitor = await visit(context, reviewed, "#3");
  await visitor.page.getByLabel("Speed").selectOption({ label: "16×" });
  await visitor.click("Play");
  await visitor.page.getByRole("heading", { name: "BOOM!" }).waitFor();
});

test("on a phone, each move of an Expert game is on the screen", async (context) => {
  const game = [
    "--bot",
    "--level",
    "expert",
    "--first-click",
    "opening",
    "--strength",
    "fast",
    "--seed",
    "79",
    "--language",
    "es",
  ];
  const visitor = await visit(context, game, "", PHONE);
  const moves = Number(await visitor.page.getByRole("slider").getAttribute("max"));
  for (let step = 0; step < moves; step += 10) {
    assert.ok(await visitor.sees("td.target"), await visitor.text(".caption"));
    await visitor.press("PageDown");
  }
  assert.ok(await visitor.fitsAcross());
  await visitor.click("Principio");
});
