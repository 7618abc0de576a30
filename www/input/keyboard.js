/** Keys. */

import { on } from "../guard.js";

/** @import { Direction } from "../../pkg/wasm_snake.js" */
/** @import { Commands } from "../commands.js" */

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

/**
 * By letter, because these are remembered by name.
 * @type {Record<string, Exclude<keyof Commands, "steer" | "dash"> | undefined>}
 */
const LETTERS = { t: "toggleAutoplay", p: "togglePause", r: "restart", n: "step", m: "toggleMute" };

/** @param {Commands} commands */
export function listenToKeyboard(commands) {
  on(window, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    if (document.querySelector("dialog[open]")) return;

    const direction = DIRECTIONS[event.code];
    const command = LETTERS[letterOf(event)];
    if (direction) {
      if (target.matches("[type=range]") && event.code.startsWith("Arrow")) return;
      // Someone who steers will press Space to dash, not to fire the button that they last used.
      if (target.matches("button")) target.blur();
      if (!event.repeat) commands.steer(direction);
    } else if (event.code === "Space") {
      if (target.matches("button, a, [type=checkbox]")) return;
      if (!event.repeat) commands.dash(true);
    } else if (command) {
      if (!event.repeat || command === "step") commands[command]();
    } else {
      return;
    }
    event.preventDefault();
  });

  on(window, "keyup", (event) => {
    if (event.code === "Space") commands.dash(false);
  });

  // The same goes for a button that was clicked. One reached with Tab keeps its focus.
  on(window, "click", dropClickedFocus, { capture: true });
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
