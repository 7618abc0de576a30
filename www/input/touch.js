/** The joystick pad, the Dash button, and swipes on the board. */

import { on } from "../guard.js";
import { byId } from "../ui/dom.js";
import { directionOf } from "./direction.js";

/** @import { Direction } from "../../pkg/wasm_snake.js" */
/** @import { Commands } from "../commands.js" */

const SWIPE_PIXELS = 24;
/** The share of the pad's width, from its centre, in which a thumb means nothing. */
const PAD_DEAD_ZONE = 0.1;

/** @param {Commands} commands */
export function listenToTouch(commands) {
  listenToPad(commands);
  listenToDash(commands);
  listenToSwipes(commands);
  on(byId("app"), "contextmenu", (event) => {
    if (document.documentElement.classList.contains("touch")) event.preventDefault();
  });
}

/**
 * Follows the latest pointer that went down on `target`, wherever it goes, until it ends.
 * @param {HTMLElement} target
 * @param {Partial<Record<"down" | "move" | "up", (event: PointerEvent) => void>>} handlers
 */
function follow(target, { down, move, up }) {
  /** @type {number | undefined} */
  let pointer;
  on(target, "pointerdown", (event) => {
    if (event.button !== 0) return;
    pointer = event.pointerId;
    down?.(event);
  });
  on(window, "pointermove", (event) => event.pointerId === pointer && move?.(event));
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(window, end, (event) => {
      if (event.pointerId !== pointer) return;
      pointer = undefined;
      up?.(event);
    });
  }
}

/**
 * Keyboards and screen readers press a button with no pointer.
 * @param {HTMLElement} button
 * @param {() => void} press
 */
function onPointerlessClick(button, press) {
  on(button, "click", (event) => event.detail === 0 && press());
}

/** @param {Commands} commands */
function listenToPad(commands) {
  const pad = byId("pad");
  const buttons = [...pad.querySelectorAll("button")];
  /** @type {Direction | undefined} */
  let held;

  /** @param {Direction | undefined} direction */
  function hold(direction) {
    if (direction && direction !== held) commands.steer(direction);
    held = direction;
    for (const button of buttons) button.classList.toggle("on", button.dataset.direction === held);
  }

  /** @param {PointerEvent} event */
  function aim({ clientX, clientY }) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
    hold(directionOf(x, y, PAD_DEAD_ZONE, held));
  }

  follow(pad, { down: aim, move: aim, up: () => hold(undefined) });
  for (const button of buttons) {
    const direction = /** @type {Direction} */ (button.dataset.direction);
    onPointerlessClick(button, () => commands.steer(direction));
  }
}

/** @param {Commands} commands */
function listenToDash(commands) {
  const button = byId("dash");

  /** @param {boolean} held */
  function hold(held) {
    commands.dash(held);
    button.classList.toggle("on", held);
  }

  follow(button, { down: () => hold(true), up: () => hold(false) });
  onPointerlessClick(button, () => {
    hold(true);
    hold(false);
  });
}

/** @param {Commands} commands */
function listenToSwipes(commands) {
  let from = { x: 0, y: 0 };
  /** @type {Direction | undefined} */
  let last;

  follow(byId("stage"), {
    down(event) {
      from = event;
      last = undefined;
    },
    move(event) {
      const direction = directionOf(event.x - from.x, event.y - from.y, SWIPE_PIXELS, last);
      if (!direction) return;
      if (direction !== last) commands.steer(direction);
      // Measuring on from here lets one stroke make several turns.
      from = event;
      last = direction;
    },
  });
}
