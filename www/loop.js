/** Drives the game from animation frames, and rests whenever the game does. */

import { guarded } from "./guard.js";
import { isCurrent, readState } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @param {import("../pkg/wasm_snake.js").SnakeGame} game
 * @param {(state: State, before: State) => void} observe Called after each frame that changed
 *   the state. The two states share one `setup` unless a command came between them.
 */
export function runLoop(game, observe) {
  let state = readState(game);
  let requested = false;
  let commanded = true;

  const frame = guarded((/** @type {number} */ now) => {
    requested = false;
    if (game.tick(now)) requestFrame();
    if (!commanded && isCurrent(state, game)) return;
    const before = state;
    state = readState(game, commanded ? undefined : before.setup);
    commanded = false;
    observe(state, before);
  });

  function requestFrame() {
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  }

  game.onChange(() => {
    commanded = true;
    requestFrame();
  });
  requestFrame();
}
