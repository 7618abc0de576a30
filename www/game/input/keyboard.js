/** Keys. */

/** @import { Direction } from "../../../pkg/wasm_snake.js" */

/**
 * Arrows by name, wherever they are. WASD by position, so that every layout has the same cluster.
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
  const { game, root, find, scope, host } = shell;
  /**
   * By letter, because these are remembered by name.
   * @type {Record<string, (() => void) | undefined>}
   */
  const letters = {
    t: () => game.toggleAutoplay(),
    p: () => game.togglePause(),
    r: () => game.restart(),
    u: () => game.undo(),
    n: () => game.step(),
    m: () => shell.flip({ muted: !host.preferences.switches.muted }),
  };

  /**
   * What the key does, unless it is none of the game's or belongs to the focused control.
   * @param {KeyboardEvent} event
   * @param {Element} focused
   */
  function commandFor(event, focused) {
    const direction = DIRECTIONS[event.key] ?? DIRECTIONS[event.code];
    if (focused.matches("[type=range]") && event.key.startsWith("Arrow")) return undefined;
    if (direction) return () => game.steer(direction);
    const isSpace = event.code === "Space";
    if (!isSpace && event.key !== "Enter") return letters[letterOf(event)];

    const isSteering = shell.view === "person" && game.status === "playing";
    if (focused.matches("button, a, input") && !(isSpace && isSteering)) return undefined;
    if (shell.view === "result") return () => find("play-again").click();
    return isSpace ? () => game.setDash(true) : undefined;
  }

  scope.on(host.inputs, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !host.isListening()) return;
    const [target] = event.composedPath();
    const focused = target instanceof Element ? target : root;
    const command = commandFor(event, focused);
    if (!command) return;
    event.preventDefault();
    // Someone who plays by keys will press Space to dash, not to fire the button that they last used.
    if (focused.matches("button")) shell.dropFocus();
    shell.useTouch(false);
    if (!event.repeat || command === letters.n) command();
  });

  scope.on(window, "keyup", (event) => event.code === "Space" && game.setDash(false));

  // The same goes for a button that was clicked. One reached with Tab keeps its focus.
  scope.on(
    root,
    "click",
    ({ detail, target }) => {
      if (detail > 0 && target instanceof Element && target.closest("button")) shell.dropFocus();
    },
    { capture: true },
  );
}

/**
 * The key's Latin letter. Under an IME or another alphabet, that of its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}
