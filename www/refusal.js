/** Tells input that the game refused from a fault in the program. */

import { SnakeGame } from "../pkg/wasm_snake.js";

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
 * Whether the game would accept this planner on this board.
 * @param {Pick<Options, "board" | "planner">} options
 */
export function canPlay({ board, planner }) {
  try {
    SnakeGame.check({ board, planner });
    return true;
  } catch (error) {
    asRefusal(error);
    return false;
  }
}
