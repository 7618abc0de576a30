/** Times the methods of `SnakeGame`, with no frames in between. */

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
 * Runs in the page: the time that `streets` needs to assure the win from a half-full board.
 * @param {Options} options
 */
function timeTakeover(options) {
  const Game = /** @type {typeof SnakeGame} */ (game.constructor);
  const own = new Game(document.createElement("canvas"), { ...options, planner: "astar" });
  let now = 0;
  /** @type {(speed: number, done: () => boolean) => void} */
  const playUntil = (speed, done) => {
    own.configure({ speed });
    for (; own.status === "playing" && !done(); now += 100) own.tick(now);
  };
  own.setAutoplay(true);
  // A board's worth of moves a tick overshoots by a few meals at most.
  playUntil(10 * own.cells, () => 2 * own.length >= own.cells);
  const [began, movesBefore] = [performance.now(), own.moves];
  own.configure({ planner: "streets" });
  playUntil(100, () => own.assured);
  const figures = {
    assured: String(own.assured),
    ms: performance.now() - began,
    moves: own.moves - movesBefore,
  };
  own.free();
  return figures;
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {import("./main.js").Plan} plan
 * @param {import("./command-line.js").NativeGames} nativeGames
 */
export async function timeSnakeGame(lab, { boards, seed }, nativeGames) {
  const page = await lab.open({});
  const games = [];
  const rows = [];
  for (const { board, planner, ...native } of nativeGames) {
    const options = /** @type {Options} */ ({ board, planner, seed });
    const { stages, replay, figures } = await page.evaluate(timeMethods, options);
    if (replay !== native.replay)
      throw new Error(`${planner} on ${board} plays another game in wasm`);
    games.push({ board, planner, stages });
    rows.push({ board, planner, ...figures, "whole ÷ native": figures.whole / native.playMs });
  }
  printTable("SnakeGame (ms; draw is a whole 672 px board, seek one move back from the end)", rows);

  const takeovers = [];
  for (const board of boards)
    takeovers.push({ board, ...(await page.evaluate(timeTakeover, { board, seed })) });
  printTable("SnakeGame: streets takes over from astar at half full", takeovers);
  await page.close();
  return games;
}
