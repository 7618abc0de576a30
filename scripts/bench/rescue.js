/** Times `streets` as it takes over the games of a sloppy player. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { snake } from "./command-line.js";
import { playOn } from "./lab.js";
import { plan } from "./plan.js";
import { mean, printTable, quantile } from "./report.js";

/**
 * Up to `count` saved games in which `astar` has filled this much of the board.
 * @param {string} board
 * @param {number} fill
 * @param {number} count
 */
function positions(board, fill, count) {
  const saved = [];
  for (let round = 0; saved.length < count && round < 4 * count; round++) {
    const own = new SnakeGame(null, { board, seed: plan.seed + round, planner: "astar" });
    own.setAutoplay(true);
    while (own.length < fill * own.cells && own.advance(1));
    if (own.status === "playing") saved.push(own.save());
    own.free();
  }
  return saved;
}

/**
 * Runs in the page: the work until the win is assured, and the longest of it for one move.
 * @param {string} saved
 */
function timeAssuring(saved) {
  const Game = /** @type {typeof SnakeGame} */ (game.constructor);
  const own = new Game(null);
  own.load(saved, true);
  let [total, longest, moves, made] = [0, 0, 0, 1];
  for (; made > 0 && !own.assured; moves += made) {
    const began = performance.now();
    made = own.advance(1);
    const took = performance.now() - began;
    [total, longest] = [total + took, Math.max(longest, took)];
  }
  own.free();
  return { total, longest, moves };
}

/** @param {import("./lab.js").Lab} lab */
export async function timeRescues(lab) {
  const page = await lab.open({});
  const rows = [];
  for (const board of plan.ends) {
    for (const fill of [0.5, 0.9]) {
      const games = positions(board, fill, board === plan.ends[0] ? 10 : 1);
      if (games.length === 0) continue;
      const native = games.map((saved) => snake(["play", "--from", "-"], {}, saved));
      const assuring = [];
      for (const saved of games) assuring.push(await page.evaluate(timeAssuring, saved));
      const { frames } = await playOn(page, games[0], 500);
      await page.evaluate(() => game.pause());
      rows.push({
        board,
        full: `${100 * fill}%`,
        won: `${native.filter(({ output }) => /^outcome: +won/.test(output)).length} of ${games.length}`,
        "play --from": mean(native.map(({ milliseconds }) => milliseconds)),
        "until assured": mean(assuring.map(({ total }) => total)),
        "its moves": mean(assuring.map(({ moves }) => moves)),
        "longest move": Math.max(...assuring.map(({ longest }) => longest)),
        "longest frame": quantile(frames, 1),
      });
    }
  }
  await page.close();
  printTable("Rescue: streets takes over from astar (ms; play --from goes on to the end)", rows);
}
