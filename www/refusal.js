/** Tells input that the game refused from a fault in the program. */

/** @import { SnakeError } from "../pkg/wasm_snake.js" */

/**
 * `error`, if it is a refusal. Anything else is a fault, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Error && error.name === "SnakeError")
    return /** @type {SnakeError} */ (error);
  throw error;
}
