/** What the page knows of the game after a frame. Each part of the page compares two of these. */

/** @import { Setup, SnakeGame, Status } from "../pkg/wasm_snake.js" */
/** @typedef {ReturnType<typeof readState>} State */

/** @param {Status} status */
export function isOver(status) {
  return status === "won" || status === "dead" || status === "stalled";
}

/**
 * Whether `state` still holds, if no command has come since. Most frames only glide the snake.
 * @param {State} state
 * @param {SnakeGame} game
 */
export function isCurrent({ moves, rate, assured }, game) {
  // A pause and the end of a dash both show in the rate.
  return game.moves === moves && game.rate === rate && game.assured === assured;
}

/**
 * A field that a tick can change without a move must also be compared in {@link isCurrent}.
 * @param {SnakeGame} game
 * @param {Setup} [setup] The last one read, if no command has come since.
 */
export function readState(game, setup = game.setup()) {
  const { status, length, cells, moves, rate, dashing, assured, replayMoves } = game;
  /** @type {"person" | "autoplay" | "replay"} */
  let driver = game.autoplay ? "autoplay" : "person";
  if (replayMoves !== undefined) driver = "replay";
  return { setup, driver, status, length, cells, moves, rate, dashing, assured, replayMoves };
}
