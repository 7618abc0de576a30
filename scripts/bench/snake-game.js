/** Times the methods of `SnakeGame`, with no frames in between. */

import { label, optionsOf, plan } from "./plan.js";
import { printTable } from "./report.js";

/** @import { Options, SnakeGame } from "../../pkg/wasm_snake.js" */
/** @typedef {Awaited<ReturnType<typeof timeSnakeGame>>} Games */

/**
 * Runs in the page.
 * @param {Options} options
 */
function timeMethods(options) {
  const time = (/** @type {() => unknown} */ work) => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  const Game = /** @type {typeof SnakeGame} */ (game.constructor);
  const canvas = Object.assign(document.createElement("canvas"), { width: 672, height: 672 });
  let own = game;
  const start = time(() => {
    own = new Game(canvas, { ...options, speed: "max" });
    own.tick(0);
  });

  // The game at its start, at each quarter and near its end, for the other benchmarks to go on from.
  const fills = [0, 0.25, 0.5, 0.75, 0.95];
  const stages = [own.save()];
  let [whole, longestTick] = [0, 0];
  own.setAutoplay(true);
  while (own.status === "playing") {
    const tick = time(() => own.tick(performance.now()));
    whole += tick;
    longestTick = Math.max(longestTick, tick);
    if (own.status === "playing" && own.length >= fills[stages.length] * own.cells)
      stages.push(own.save());
  }

  const { status, moves } = own;
  const replay = own.save();
  const save = time(() => own.save());
  const load = time(() => own.load(replay));
  own.resize(672, 672, 1);
  const draw = time(() => own.tick(0));
  own.watch(replay);
  own.seek(moves);
  const seek = time(() => own.seek(moves - 1));
  own.free();
  return {
    stages,
    replay,
    figures: { status, moves, start, whole, longestTick, draw, save, load, seek },
  };
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {import("./command-line.js").NativeGames} nativeGames
 */
export async function timeSnakeGame(lab, nativeGames) {
  const page = await lab.open({});
  const games = [];
  const rows = [];
  for (const { match, ...native } of nativeGames) {
    const options = { ...optionsOf(match), seed: plan.seed };
    const { stages, replay, figures } = await page.evaluate(timeMethods, options);
    if (replay !== native.replay)
      throw new Error(`wasm plays another game than the native one: ${JSON.stringify(options)}`);
    games.push({ match, stages, replay });
    rows.push({ ...label(match), ...figures, "whole ÷ native": figures.whole / native.play });
  }
  printTable("SnakeGame (ms; draw is a whole 672 px board, seek one move back from the end)", rows);
  await page.close();
  return games;
}
