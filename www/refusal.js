/** Tells input that the game refused from a fault in the program. */

import { PlannerTrial } from "../pkg/wasm_snake.js";

/** @import { Options, SnakeError } from "../pkg/wasm_snake.js" */

/**
 * `error`, if it is a refusal. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Error && error.name === "SnakeError")
    return /** @type {SnakeError} */ (error);
  throw error;
}

/**
 * Has the game read these options, without applying them.
 * @param {Pick<Options, "board" | "planner" | "seed">} options
 * @throws {SnakeError}
 */
export function check(options) {
  new PlannerTrial(options).free();
}

/**
 * Whether the game would accept this planner on this board.
 * @param {Pick<Options, "board" | "planner">} options
 */
export function canPlay({ board, planner }) {
  try {
    check({ board, planner });
    return true;
  } catch (error) {
    asRefusal(error);
    return false;
  }
}
