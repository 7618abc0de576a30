/** @import { SnakeError } from "../../pkg/wasm_snake.js" */

/**
 * Runs `command`, and returns the error if the game refuses its input. Any other error is a fault
 * in the program, and is thrown on.
 * @param {() => unknown} command
 */
export function refusalOf(command) {
  try {
    command();
    return undefined;
  } catch (error) {
    if (error instanceof Error && error.name === "SnakeError")
      return /** @type {SnakeError} */ (error);
    throw error;
  }
}
