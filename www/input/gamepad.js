/** Gamepads with the standard mapping. */

import { guarded, on } from "../guard.js";
import { directionOf } from "./direction.js";

/** @import { Direction } from "../../pkg/wasm_snake.js" */
/** @import { Commands } from "../commands.js" */

/** Gamepads send no events. A timer polls them, so that an idle page still requests no frames. */
const POLL_MS = 10;
const STICK_DEAD_ZONE = 0.55;
const DASH_BUTTON = 0;

/** @param {Commands} commands */
export function listenToGamepads(commands) {
  /** @type {Record<number, (() => void) | undefined>} */
  const presses = {
    [DASH_BUTTON]: () => commands.dash(true),
    3: commands.toggleAutoplay,
    8: commands.restart,
    9: commands.togglePause,
    12: () => commands.steer("up"),
    13: () => commands.steer("down"),
    14: () => commands.steer("left"),
    15: () => commands.steer("right"),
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
    if (document.querySelector("dialog[open]")) return;

    if (stick && stick !== last?.stick) commands.steer(stick);
    for (const [button, pressed] of down.entries()) {
      if (pressed && !last?.down[button]) presses[button]?.();
    }
    if (last?.down[DASH_BUTTON] && !down[DASH_BUTTON]) commands.dash(false);
  }

  const poll = guarded(() => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach(read);
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  });

  on(window, "gamepadconnected", poll);
  on(window, "gamepaddisconnected", ({ gamepad }) => {
    lastStates.delete(gamepad.index);
    commands.dash(false);
  });
}
