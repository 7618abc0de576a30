/** Gamepads. */

import { directionOf } from "./direction.js";

/** @import { Direction } from "../../../pkg/wasm_snake.js" */

/** Gamepads send no events. A timer polls them, so that an idle page still requests no frames. */
const POLL_MS = 10;
const STICK_DEAD_ZONE = 0.55;
const DASH_BUTTON = 0;

/** @param {import("../shell.js").Shell} shell */
export function listenToGamepads({ game, scope, host }) {
  /** @type {Record<number, (() => void) | undefined>} */
  const presses = {
    [DASH_BUTTON]: () => game.setDash(true),
    3: () => game.toggleAutoplay(),
    8: () => game.restart(),
    9: () => game.togglePause(),
    12: () => game.steer("up"),
    13: () => game.steer("down"),
    14: () => game.steer("left"),
    15: () => game.steer("right"),
  };
  /** @type {Map<number, { down: boolean[], stick?: Direction }>} */
  const lastStates = new Map();
  let timer = 0;

  /** @param {Gamepad} pad */
  function read(pad) {
    const last = lastStates.get(pad.index);
    const down = pad.buttons.map((button) => button.pressed);
    const stick = directionOf(pad.axes[0] ?? 0, pad.axes[1] ?? 0, STICK_DEAD_ZONE, last?.stick);
    lastStates.set(pad.index, { down, stick });
    if (!host.isListening()) return;

    if (stick && stick !== last?.stick) game.steer(stick);
    for (const [button, pressed] of down.entries()) {
      if (pressed && !last?.down[button]) presses[button]?.();
    }
    if (last?.down[DASH_BUTTON] && !down[DASH_BUTTON]) game.setDash(false);
  }

  const poll = scope.guard(() => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach(read);
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  });

  scope.on(window, "gamepadconnected", poll);
  scope.on(window, "gamepaddisconnected", ({ gamepad }) => {
    lastStates.delete(gamepad.index);
    game.setDash(false);
  });
}
