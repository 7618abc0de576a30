/** Times what a player does around a game: Show plan, undo, races, the daily game and export. */

import { playOn } from "./lab.js";
import { label, optionsOf, PLAIN, plan } from "./plan.js";
import { mean, printTable } from "./report.js";

/** @import { SnakeGame } from "../../pkg/wasm_snake.js" */
/** @import { Lab } from "./lab.js" */
/** @import { Games } from "./snake-game.js" */

const SAMPLE_MS = 500;

/**
 * Runs in the page: each command on a game of its own, and on the page's until its frame has run.
 * @param {{ saved: string, replay: string }} known
 */
async function timeCommands({ saved, replay }) {
  /** @type {Record<string, (game: SnakeGame) => void>} */
  const commands = {
    load: (game) => game.load(saved),
    restart: (game) => game.restart(),
    undo: (game) => game.undo(),
    race: (game) => game.startRace(replay),
    watch: (game) => game.watch(replay),
    seek: (game) => game.seek(Math.floor(0.9 * Number(game.replayMoves))),
    practice: (game) => game.playFromHere(),
    daily: (game) => game.newGame({ daily: "2027-03-13" }),
  };
  const own = new /** @type {typeof SnakeGame} */ (game.constructor)(null);
  /** @type {Record<string, number>[]} */
  const [alone, shown] = [{}, {}];
  for (const [name, command] of Object.entries(commands)) {
    if (name === "undo" && !game.canUndo) throw new Error("There is nothing to undo");
    let began = performance.now();
    command(own);
    alone[name] = performance.now() - began;

    began = performance.now();
    command(game);
    await microtasksDone();
    const handled = performance.now() - began;
    frameTimes.length = 0;
    await new Promise((resolve) => {
      window.afterFrame = () => resolve(undefined);
    });
    shown[name] = handled + frameTimes[0];
  }
  own.free();
  return { alone, shown };
}

/**
 * Opens the list of games, and exports all that the page has stored.
 * @param {import("@playwright/test").Page} page
 */
async function timeExport(page) {
  const press = (/** @type {string} */ selector) =>
    page.locator(selector).evaluate((/** @type {HTMLElement} */ button) => {
      const began = performance.now();
      button.click();
      return performance.now() - began;
    });
  const list = await press("[data-opens=games]");
  const [exported] = await Promise.all([
    press("#export"),
    page.waitForEvent("download", { timeout: 30_000 }),
  ]);
  return { list, export: exported };
}

/**
 * @param {Lab} lab
 * @param {Games[number]} played
 */
async function timeShowPlan(lab, { match, stages }) {
  const page = await lab.open(optionsOf(match));
  const frame = async (/** @type {boolean} */ showPlan) => {
    await page.evaluate((showPlan) => game.configure({ showPlan }), showPlan);
    return mean((await playOn(page, stages[stages.length >> 1], SAMPLE_MS)).frames);
  };
  // The first frames run code that is not yet optimised.
  await frame(true);
  const row = { ...label(match), off: await frame(false), on: await frame(true) };
  await page.close();
  return row;
}

/**
 * @param {Lab} lab
 * @param {Games} games
 */
export async function timeFeatures(lab, games) {
  const plain = games.filter(({ match }) => match.rules === PLAIN);
  const plans = [];
  for (const played of plain.filter(({ match }) => plan.ends.includes(match.board)))
    plans.push(await timeShowPlan(lab, played));
  printTable("Show plan (ms of script a frame, at half full and the original speed)", plans);

  const rows = [];
  for (const board of plan.boards) {
    const played = plain.find(({ match }) => match.board === board);
    if (!played) continue;
    const { stages, replay } = played;
    const page = await lab.open({ board });
    const { alone, shown } = await page.evaluate(timeCommands, {
      saved: stages[stages.length - 1],
      replay,
    });
    rows.push(
      { board, through: "page", ...shown, ...(await timeExport(page)) },
      { board, through: "SnakeGame", ...alone },
    );
    await page.close();
  }
  printTable(
    "Commands on a long game (ms of script; the page's include storing and the next frame)",
    rows,
  );
}
