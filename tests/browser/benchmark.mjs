// Times the web page beside the program, which takes each position straight after it. scripts/bench-web runs this.
import { commandLine, file, launchChromium, positionsOf, Visitor, WEB_PAGE } from "./visitor.mjs";

const LOADS = 7;
const SEEDS = Array.from({ length: 20 }, (_, index) => String(index + 1));

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const sum = (values) => values.reduce((total, value) => total + value);
const ms = (value) => `${value.toFixed(0)} ms`;

/** From the start of the navigation, in a new profile, until the worker has the engine. */
async function timeToReady(browser) {
  const visitor = await Visitor.at(browser, WEB_PAGE);
  const time = await visitor.page.locator("html[data-ready]").getAttribute("data-ready");
  await visitor.leave();
  return Number(time);
}

/** From the change of address until the findings are laid out. */
function timeInPage(visitor, link) {
  return visitor.page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        const [view, start] = [document.getElementById("view"), performance.now()];
        const observer = new MutationObserver(() => {
          if (view.ariaBusy === "false") {
            observer.disconnect();
            view.getBoundingClientRect();
            resolve(performance.now() - start);
          }
        });
        observer.observe(view, { attributes: true });
        location.hash = hash;
      }),
    link,
  );
}

/** The whole process, from its start. */
function timeInProgram(text) {
  const name = file("position.mine", text);
  const start = performance.now();
  commandLine("analyse", name, "--json");
  return performance.now() - start;
}

async function compare(visitor, title, positions) {
  const [page, program] = [[], []];
  for (const { link, text } of positions) {
    page.push(await timeInPage(visitor, link));
    program.push(timeInProgram(text));
  }
  console.log(
    `${title}, ${positions.length} positions: median ${ms(median(page))}, longest ${ms(Math.max(...page))};`,
    `the program ${ms(median(program))} and ${ms(Math.max(...program))}; ${(sum(page) / sum(program)).toFixed(1)} times its total`,
  );
}

const browser = await launchChromium();
const loads = [];
while (loads.length < LOADS) {
  loads.push(await timeToReady(browser));
}
console.log(`Ready, ${LOADS} loads: median ${ms(median(loads))}, longest ${ms(Math.max(...loads))}`);

const games = SEEDS.map((seed) =>
  positionsOf(
    commandLine(
      "--bot",
      "--level",
      "expert",
      "--first-click",
      "opening",
      "--strength",
      "fast",
      "--seed",
      seed,
      "--json",
    ).out,
  ),
);
const middleOf = (kind) => (game) =>
  game.filter((position) => position.kind === kind).filter((_, index, all) => index === all.length >> 1);
const visitor = await Visitor.at(browser, WEB_PAGE);
await visitor.page.locator("html[data-ready]").waitFor();
await compare(visitor, "Expert with a safe square", games.flatMap(middleOf("clues")));
await compare(visitor, "Expert with only guesses", games.flatMap(middleOf("guess")));
await visitor.leave();
await browser.close();
