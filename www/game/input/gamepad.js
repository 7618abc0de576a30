/** Gamepads. Only those with the standard mapping have buttons that can be told apart. */

import { directionOf } from "./direction.js";

/** @import { Direction } from "../../../pkg/wasm_snake.js" */

/** Gamepads send no events. A timer polls them, so that an idle page still requests no frames. */
const POLL_MS = 10;
const STICK_DEAD_ZONE = 0.55;
const DASH_BUTTON = 0;

/** @param {import("../shell.js").Shell} shell */
export function listenToGamepads(shell) {
  const { game, scope, host } = shell;
  /** @type {Record<number, (() => void) | undefined>} */
  const presses = {
    [DASH_BUTTON]: () =>
      shell.view === "result" ? shell.find("play-again").click() : game.setDash(true),
    1: () => game.undo(),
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
    const down = pad.buttons.map((button) => button.pressed && pad.mapping === "standard");
    const stick = directionOf(pad.axes[0] ?? 0, pad.axes[1] ?? 0, STICK_DEAD_ZONE, last?.stick);
    lastStates.set(pad.index, { down, stick });
    if (!host.isListening() || !document.hasFocus()) return;

    if (stick || down.includes(true)) shell.useTouch(false);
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
    game.lookAway();
  });
}
