/** The joystick pad, the Dash button, and swipes on the board. */

import { directionOf } from "./direction.js";

/** @import { Direction } from "../../../pkg/wasm_snake.js" */
/** @import { Shell } from "../shell.js" */

const SWIPE_PIXELS = 24;
/** The share of the pad's width, from its centre, in which a thumb means nothing. */
const PAD_DEAD_ZONE = 0.1;

/** @param {Shell} shell */
export function listenToTouch(shell) {
  const { root, scope } = shell;
  listenToPad(shell);
  listenToDash(shell);
  listenToSwipes(shell);
  scope.on(root, "contextmenu", (event) => {
    if (root.classList.contains("touch")) event.preventDefault();
  });
}

/**
 * Follows the latest pointer that went down on `target`, wherever it goes, until it ends.
 * @param {Shell["scope"]} scope
 * @param {HTMLElement} target
 * @param {Partial<Record<"down" | "move" | "up", (event: PointerEvent) => void>>} handlers
 */
function follow(scope, target, { down, move, up }) {
  /** @type {number | undefined} */
  let pointer;
  scope.on(target, "pointerdown", (event) => {
    if (event.button !== 0) return;
    pointer = event.pointerId;
    down?.(event);
  });
  scope.on(window, "pointermove", (event) => event.pointerId === pointer && move?.(event));
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    scope.on(window, end, (event) => {
      if (event.pointerId !== pointer) return;
      pointer = undefined;
      up?.(event);
    });
  }
}

/**
 * Keyboards and screen readers press a button with no pointer.
 * @param {Shell["scope"]} scope
 * @param {HTMLElement} button
 * @param {() => void} press
 */
function onPointerlessClick(scope, button, press) {
  scope.on(button, "click", (event) => event.detail === 0 && press());
}

/** @param {Shell} shell */
function listenToPad({ game, find, scope }) {
  const pad = find("pad");
  const buttons = [...pad.querySelectorAll("button")];
  /** @type {Direction | undefined} */
  let held;

  /** @param {Direction | undefined} direction */
  function hold(direction) {
    if (direction && direction !== held) game.steer(direction);
    held = direction;
    for (const button of buttons) button.classList.toggle("on", button.dataset.direction === held);
  }

  /** @param {PointerEvent} event */
  function aim({ clientX, clientY }) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
    hold(directionOf(x, y, PAD_DEAD_ZONE, held));
  }

  follow(scope, pad, { down: aim, move: aim, up: () => hold(undefined) });
  for (const button of buttons) {
    const direction = /** @type {Direction} */ (button.dataset.direction);
    onPointerlessClick(scope, button, () => game.steer(direction));
  }
}

/** @param {Shell} shell */
function listenToDash({ game, find, scope }) {
  const button = find("dash");

  /** @param {boolean} held */
  function hold(held) {
    game.setDash(held);
    button.classList.toggle("on", held);
  }

  follow(scope, button, { down: () => hold(true), up: () => hold(false) });
  onPointerlessClick(scope, button, () => {
    hold(true);
    hold(false);
  });
}

/** @param {Shell} shell */
function listenToSwipes({ game, root, find, scope }) {
  let from = { x: 0, y: 0 };
  /** @type {Direction | undefined} */
  let last;

  // Left alone, a swipe counts as a fling: the next tap only stops it, and iOS allows no sound.
  const cancel = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && !root.classList.contains("zoomed")) event.preventDefault();
  };
  for (const id of ["stage", "pad"]) scope.on(find(id), "touchmove", cancel, { passive: false });

  follow(scope, find("stage"), {
    down(event) {
      from = event;
      last = undefined;
    },
    move(event) {
      const direction = directionOf(event.x - from.x, event.y - from.y, SWIPE_PIXELS, last);
      if (!direction) return;
      if (direction !== last) game.steer(direction);
      // Measuring on from here lets one stroke make several turns.
      from = event;
      last = direction;
    },
  });
}
