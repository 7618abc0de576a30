/** Times the page, with each planner on each board, and `streets` under the rules. */

import { playOn } from "./lab.js";
import { EVERY_RULE, label, optionsOf, PLAIN } from "./plan.js";
import { mean, printTable, quantile } from "./report.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {Awaited<ReturnType<typeof timePage>>} Pages */

const SAMPLE_MS = 300;

/**
 * From the press of Pause in a running game until the frame that shows it. A small game may have
 * ended first, which gives no figure.
 * @param {Page} page
 */
async function timePause(page) {
  const watch = await page.evaluateHandle(() => ({
    shown: new Promise((resolve) => {
      window.onkeydown = ({ timeStamp }) => {
        if (game.status === "playing") resolve([Infinity]);
        if (game.status !== "paused") resolve([]);
        window.afterFrame = () => resolve([frameEnded - timeStamp]);
      };
    }),
  }));
  await page.keyboard.press("p");
  return /** @type {Promise<number[]>} */ (watch.evaluate(({ shown }) => shown));
}

/** Runs in the page: leaving it, which stores the game, and scrubbing to the end of its replay. */
async function timeStoring() {
  game.pause();
  localStorage.clear();
  const began = performance.now();
  dispatchEvent(new Event("pagehide"));
  const store = performance.now() - began;

  const { moves } = game;
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  game.watch(game.save());
  // The page sets the bar up in its own frame, which comes after the first of these.
  await nextFrame();
  await nextFrame();
  const scrub = /** @type {HTMLInputElement} */ (document.getElementById("scrub"));
  const scrubbed = performance.now();
  scrub.valueAsNumber = moves;
  scrub.dispatchEvent(new Event("input"));
  if (game.moves !== moves) throw new Error("The scrub bar did not seek");
  await nextFrame();
  return { store, scrub: performance.now() - scrubbed };
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {import("./snake-game.js").Games} games
 */
export async function timePage(lab, games) {
  const results = [];
  for (const { match, stages, replay } of games) {
    const isSampled =
      match.rules === PLAIN || (match.rules === EVERY_RULE && match.planner === "streets");
    if (!isSampled) continue;
    const page = await lab.open(optionsOf(match));
    const start = await page.evaluate(() => firstFrameEnded);
    const [ordinary, hurried, tasks, pauses] = /** @type {number[][]} */ ([[], [], [], []]);
    for (const speed of /** @type {const} */ (["original", "max"])) {
      await page.evaluate((speed) => game.configure({ speed }), speed);
      for (const stage of stages) {
        const sample = await playOn(page, stage, SAMPLE_MS);
        (speed === "max" ? hurried : ordinary).push(...sample.frames);
        pauses.push(...(await timePause(page)));
        await page.waitForTimeout(50);
        tasks.push(...(await page.evaluate(() => longTasks)));
      }
    }
    await page.evaluate((saved) => game.load(saved, true), stages[stages.length - 1]);
    const { store, scrub } = await page.evaluate(timeStoring);
    await page.reload();
    await page.waitForFunction(() => window.firstFrameEnded, null, { polling: 50 });
    const figures = {
      start,
      frame: mean(ordinary),
      longestFrame: quantile([...ordinary, ...hurried], 1),
      longTasks: tasks.length,
      pause: quantile(pauses, 1),
      store,
      scrub,
      reopen: await page.evaluate(() => firstFrameEnded),
    };
    results.push({ match, stages, replay, figures });
    await page.close();
  }
  printTable(
    "Page (ms; frame is the mean script time at the original speed; reopen is start with a saved game)",
    results.map(({ match, figures }) => ({ ...label(match), ...figures })),
  );
  return results;
}
