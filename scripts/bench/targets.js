/** Measures the page and the command line against their targets. */

import { playOn } from "./lab.js";
import { label, optionsOf, PLAIN, plan } from "./plan.js";
import { mean, printTable, quantile, show } from "./report.js";

/** @import { Lab } from "./lab.js" */

const STAGE_MS = 6000;

/**
 * @param {Lab} lab
 * @param {import("./page.js").Pages} pages
 * @param {import("./bots.js").Turns} turns
 */
export async function checkTargets(lab, pages, turns) {
  const { seed } = plan;
  /** @type {Record<string, string>[]} */
  const rows = [];
  /** @type {(measure: string, figure: number, limit: number, unit: string) => void} */
  const check = (measure, figure, limit, unit) => {
    const met = figure <= limit;
    if (!met) process.exitCode = 1;
    rows.push({
      measure,
      figure: `${show(figure)} ${unit}`,
      "at most": `${show(limit)} ${unit}`,
      met: met ? "yes" : "NO",
    });
  };

  check(
    "Script a frame, Pixel 10x10 from length 95, mean",
    await frameWhenNearlyFull(lab, seed),
    0.2,
    "ms",
  );
  for await (const { scene, frames } of slowPhoneFrames(lab, pages)) {
    check(
      `Script a frame, ${scene}, throttled 4×, 99th percentile`,
      quantile(frames, 0.99),
      8,
      "ms",
    );
    check(`Script a frame, ${scene}, throttled 4×, longest`, quantile(frames, 1), 50, "ms");
  }
  const largest = pages
    .filter(({ match }) => match.board === "64x64")
    .map(({ figures }) => figures);
  if (largest.length > 0) {
    check(
      "Tasks over 50 ms, 64x64, in play",
      Math.max(...largest.map(({ longTasks }) => longTasks)),
      0,
      "tasks",
    );
    check(
      "Pause shows, 64x64, in play, longest",
      Math.max(...largest.map(({ pause }) => pause)),
      100,
      "ms",
    );
  }
  check("A whole game flat out, 20x20", await wholeGame(lab, "20x20", seed), 2000, "ms");
  check("A whole game flat out, 30x30", await wholeGame(lab, "30x30", seed), 10_000, "ms");
  check("From a turn's move to its picture", await framesUntilTurnShows(lab), 0, "frames");
  check("First playable frame, cold, slow phone, median of 3", await coldStart(lab), 1500, "ms");
  const { wasm, heap } = await memoryGrowth(lab);
  check("wasm memory growth in a third round of 200 restarts and 20 games", wasm / 1000, 0, "KB");
  // The heap also holds compiled code, which the engine adds to and drops as it sees fit.
  check("JS heap growth in that round", heap / 1000, 100, "KB");
  check(`A program's turn beyond its own time, ${turns.board}`, turns.program, 20, "µs");
  printTable("Targets", rows);
}

/**
 * The frames of default autoplay through the stages of each game, and of races.
 * @param {Lab} lab
 * @param {import("./page.js").Pages} pages
 */
async function* slowPhoneFrames(lab, pages) {
  for (const { match, stages, replay } of pages) {
    if (match.planner !== "streets" || !plan.modest.includes(match.board)) continue;
    const page = await lab.open(optionsOf(match), true);
    const sample = async (
      /** @type {string} */ saved,
      /** @type {string | undefined} */ rival = undefined,
    ) => (await playOn(page, saved, STAGE_MS, rival)).frames;
    const frames = [];
    for (const stage of stages) frames.push(...(await sample(stage)));
    yield { scene: `${match.board}, ${label(match).rules}`, frames };
    if (match.rules === PLAIN && plan.ends.includes(match.board)) {
      // Against the autoplayer, two planners share each frame.
      const frames = await sample(stages[0], "autoplay");
      for (const stage of stages.slice(-2)) frames.push(...(await sample(stage, replay)));
      yield { scene: `${match.board}, a race`, frames };
    }
    await page.close();
  }
}

/**
 * @param {Lab} lab
 * @param {number} seed
 */
async function frameWhenNearlyFull(lab, seed) {
  const page = await lab.open({});
  // A player has pressed something by now, and the sound starts up then.
  await page.keyboard.press("Shift");
  const frames = [];
  for (let round = 0; round < 8; round++) {
    const saved = await page.evaluate((seed) => {
      game.newGame({ seed });
      game.setAutoplay(true);
      while (game.length < 95) game.advance(1);
      game.pause();
      return game.save();
    }, seed + round);
    frames.push(...(await playOn(page, saved, 1000)).frames);
  }
  await page.close();
  return mean(frames);
}

/** Runs in the page. */
async function playToEnd() {
  const began = performance.now();
  game.setAutoplay(true);
  await new Promise((resolve) => {
    window.afterFrame = () => game.status === "won" && resolve(undefined);
  });
  return performance.now() - began;
}

/**
 * @param {Lab} lab
 * @param {string} board
 * @param {number} seed
 */
async function wholeGame(lab, board, seed) {
  const page = await lab.open({ board, seed, speed: "max" });
  const milliseconds = await page.evaluate(playToEnd);
  await page.close();
  return milliseconds;
}

/**
 * The frames by which the picture of a turn is later than the first move after its key.
 * @param {Lab} lab
 */
async function framesUntilTurnShows(lab) {
  const page = await lab.open({});
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(500);
  await page.keyboard.press("ArrowDown");
  const late = await page.evaluate(() => {
    const picture = () => document.querySelector("canvas")?.toDataURL();
    const [before, moves] = [picture(), game.moves];
    let frames = 0;
    return new Promise((resolve) => {
      window.afterFrame = () => {
        if (game.moves === moves) return;
        if (game.snapshot().body[0][1] === 1 && picture() !== before) resolve(frames);
        frames++;
      };
    });
  });
  await page.close();
  return /** @type {number} */ (late);
}

/** @param {Lab} lab */
async function coldStart(lab) {
  const times = [];
  while (times.length < 3) {
    const page = await lab.open({}, true);
    times.push(await page.evaluate(() => firstFrameEnded));
    await page.close();
  }
  return quantile(times, 0.5);
}

/** @param {Lab} lab */
async function memoryGrowth(lab) {
  const page = await lab.open({ speed: "max" });
  const { devtools } = page;
  const sizes = [];
  while (sizes.length < 3) {
    for (let restart = 1; restart <= 200; restart++) {
      await page.keyboard.press("r");
      if (restart % 10 === 0) await page.evaluate(playToEnd);
    }
    await page.evaluate(() => frameTimes.splice(0));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const prototype = await devtools.send("Runtime.evaluate", {
      expression: "WebAssembly.Memory.prototype",
    });
    const memories = await devtools.send("Runtime.queryObjects", {
      prototypeObjectId: String(prototype.result.objectId),
    });
    const { result } = await devtools.send("Runtime.callFunctionOn", {
      objectId: memories.objects.objectId,
      functionDeclaration: "function () { return this[0].buffer.byteLength }",
    });
    sizes.push({ wasm: Number(result.value), heap: usedSize });
  }
  await page.close();
  return { wasm: sizes[2].wasm - sizes[1].wasm, heap: sizes[2].heap - sizes[1].heap };
}
