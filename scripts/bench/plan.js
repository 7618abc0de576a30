/** What a run measures. */

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { initSync, SnakeGame } from "../../pkg/wasm_snake.js";

/** @import { PlannerName, Rules, SnakeError } from "../../pkg/wasm_snake.js" */
/** @typedef {{ board: string, planner: PlannerName, rules: Rules }} Match */

initSync({ module: readFileSync("pkg/wasm_snake_bg.wasm") });

/** @type {Rules} */
export const PLAIN = {};
/** @type {Rules} */
export const EVERY_RULE = { edges: "wrap", obstacles: "few", foods: 3 };
/** @type {Rules[]} */
const RULES = [{ edges: "wrap" }, { obstacles: "many" }, { foods: 5 }, EVERY_RULE];

/** @param {string} board */
const area = (board) => board.split("x").reduce((product, side) => product * Number(side), 1);

const boards = (process.env.BOARDS || "10x10,20x20,15x17,30x30,64x64").split(",");
const planners = /** @type {PlannerName[]} */ (
  process.env.PLANNERS?.split(",") ?? SnakeGame.choices().planner
);
/** A whole game by `streets` takes minutes on the largest boards. */
const modest = boards.filter((board) => area(board) <= 900).sort((a, b) => area(a) - area(b));

export const plan = {
  seed: Number(process.env.SEED || randomInt(2 ** 31)),
  boards,
  modest,
  /** A small and a large board, for what is too slow to measure on all. */
  ends: modest.filter((_, index) => index === 0 || index === modest.length - 1),
};

/** @type {(boards: string[], rules: Rules) => Match[]} */
const matchesOn = (boards, rules) =>
  boards.flatMap((board) => planners.map((planner) => ({ board, planner, rules })));

/** @param {Match} match */
export const optionsOf = ({ board, planner, rules }) => ({ board, planner, ...rules });

/** The whole games to play. */
export const matches = [
  ...matchesOn(boards, PLAIN),
  ...RULES.flatMap((rules) => matchesOn(plan.ends, rules)),
].filter(canBePlayed);

/**
 * The first columns of its row in a table.
 * @param {Match} match
 */
export function label({ board, planner, rules }) {
  const named = Object.entries(rules).map((rule) => rule.join("="));
  return { board, planner, rules: named.join(" ") || "plain" };
}

/** @param {Match} match */
function canBePlayed(match) {
  try {
    SnakeGame.check(optionsOf(match));
    return true;
  } catch (error) {
    const { name, code } = /** @type {SnakeError} */ (error);
    if (name !== "SnakeError" || code === "bad-value") throw error;
    return false;
  }
}
