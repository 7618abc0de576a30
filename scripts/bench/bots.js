/** Times what a bot's turn costs beyond the bot's own time. */

import { shortcuts } from "../../docs/bots/shortcuts.mjs";
import { PlannerTrial } from "../../pkg/wasm_snake.js";
import { snake } from "./command-line.js";
import { plan } from "./plan.js";
import { printTable, quantile } from "./report.js";

/** @import { Direction, SnakeGame, Snapshot } from "../../pkg/wasm_snake.js" */
/** @typedef {Awaited<ReturnType<typeof timeBots>>} Turns */

/** The starter needs an even side, and its games grow with the square of the area. */
const GAMES_BY_BOARD = { "10x10": 5, "20x20": 1 };

/**
 * Runs in the page: a game by a function that only looks its moves up.
 * @param {{ board: string, seed: number, directions: Direction[] }} known
 */
function timeInPage({ directions, ...options }) {
  const Game = /** @type {typeof SnakeGame} */ (game.constructor);
  const own = new Game(null, {
    ...options,
    mode: "classic",
    planner: ({ moves }) => directions[moves],
  });
  own.setAutoplay(true);
  const began = performance.now();
  const turns = own.advance();
  const microseconds = (1000 * (performance.now() - began)) / turns;
  if (own.status !== "won") throw new Error("The page played another game than Node");
  own.free();
  return microseconds;
}

/** @param {{ board: string, seed: number }} options */
function timeInNode(options) {
  /** @type {Direction[]} */
  const directions = [];
  let own = 0;
  const planner = (/** @type {Snapshot} */ snapshot) => {
    const began = performance.now();
    const direction = shortcuts(snapshot);
    directions.push(direction);
    own += performance.now() - began;
    return direction;
  };
  const trial = new PlannerTrial({ ...options, planner });
  while (!trial.playOn());
  const microseconds = (1000 * (1000 * trial.summary().secondsPerGame - own)) / directions.length;
  trial.free();
  return { directions, microseconds };
}

/** @param {import("./lab.js").Lab} lab */
export async function timeBots(lab) {
  const rows = [];
  for (const [board, games] of Object.entries(GAMES_BY_BOARD)) {
    const options = { board, seed: plan.seed };
    const { notes } = snake(["bench"], {
      ...options,
      games,
      bot: "node scripts/bench/timed-bot.js",
    });
    const { directions, microseconds } = timeInNode(options);
    const page = await lab.open({});
    rows.push({
      board,
      program: quantile(notes.trim().split("\n").map(Number), 0.5),
      "PlannerTrial in Node": microseconds,
      "SnakeGame in the page": await page.evaluate(timeInPage, { ...options, directions }),
    });
    await page.close();
  }
  printTable("Bots (µs a turn, beyond the bot's own time)", rows);
  return rows[0];
}
