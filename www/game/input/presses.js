/** Makes buttons answer to every press that was meant for them, and to no other. */

/** @import { Shell } from "../shell.js" */

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 40;
const CONTROLS = "#pad, label, button, a, input, select, summary";

/** @param {Shell} shell */
export function guardPresses(shell) {
  ignoreStraySecondTaps(shell);
  pressOnRelease(shell);
}

/**
 * The first tap of a double tap often changes what is under the finger. The second is then ignored.
 * @param {Shell} shell
 */
function ignoreStraySecondTaps({ root, scope, host }) {
  const tree = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  const controlAt = (/** @type {{ x: number, y: number }} */ { x, y }) =>
    tree.elementFromPoint(x, y)?.closest(CONTROLS);
  /** @type {{ x: number, y: number, time: number, control: ReturnType<typeof controlAt> } | undefined} */
  let last;
  let isStray = false;

  /** @param {Event} event */
  function swallow(event) {
    // A click with no count comes from a key or a screen reader.
    if (!isStray || (event instanceof MouseEvent && event.type === "click" && !event.detail))
      return;
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
  }

  const first = { capture: true, passive: false };
  scope.on(
    host.inputs,
    "pointerdown",
    ({ x, y, timeStamp: time }) => {
      isStray =
        last !== undefined &&
        time - last.time < DOUBLE_TAP_MS &&
        Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS &&
        controlAt(last) !== last.control;
      if (!isStray) last = { x, y, time, control: controlAt({ x, y }) };
    },
    first,
  );
  for (const type of /** @type {const} */ (["pointerdown", "touchstart", "touchend", "click"])) {
    scope.on(host.inputs, type, swallow, first);
  }
}

/**
 * Browsers send no click while another finger is down, or soon after a fling.
 * @param {Shell} shell
 */
function pressOnRelease({ root, scope }) {
  scope.on(root, "touchend", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button || button.matches("#pad *, #dash") || !event.cancelable) return;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const { clientX: x, clientY: y } = event.changedTouches[0];
    event.preventDefault();
    if (left <= x && x <= right && top <= y && y <= bottom) button.click();
  });
}
