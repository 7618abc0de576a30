/** Keys. */

/** @import { Direction } from "../../../pkg/wasm_snake.js" */

/**
 * By position, so that every layout has the same cluster.
 * @type {Record<string, Direction | undefined>}
 */
const DIRECTIONS = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};

/** @param {import("../shell.js").Shell} shell */
export function listenToKeyboard(shell) {
  const { game, scope, host } = shell;
  /**
   * By letter, because these are remembered by name.
   * @type {Record<string, (() => void) | undefined>}
   */
  const letters = {
    t: () => game.toggleAutoplay(),
    p: () => game.togglePause(),
    r: () => game.restart(),
    n: () => game.step(),
    m: () => shell.flip({ muted: !host.preferences.switches.muted }),
  };

  scope.on(host.inputs, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof HTMLElement ? event.target : shell.root;
    if (!host.isListening()) return;

    const direction = DIRECTIONS[event.code];
    const command = letters[letterOf(event)];
    if (direction) {
      if (target.matches("[type=range]") && event.code.startsWith("Arrow")) return;
      // Someone who steers will press Space to dash, not to fire the button that they last used.
      if (target.matches("button")) target.blur();
      if (!event.repeat) game.steer(direction);
    } else if (event.code === "Space") {
      if (target.matches("button, a, [type=checkbox]")) return;
      if (!event.repeat) game.setDash(true);
    } else if (command) {
      if (!event.repeat || command === letters.n) command();
    } else {
      return;
    }
    event.preventDefault();
  });

  scope.on(host.inputs, "keyup", (event) => {
    if (event.code === "Space") game.setDash(false);
  });

  // The same goes for a button that was clicked. One reached with Tab keeps its focus.
  scope.on(host.inputs, "click", dropClickedFocus, { capture: true });
}

/** @param {MouseEvent} event */
function dropClickedFocus(event) {
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const button = event.target.closest("main button");
  if (button instanceof HTMLElement) button.blur();
}

/**
 * The key's Latin letter. Under an IME or another alphabet, that of its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}
