/** @import { Direction } from "../../../pkg/wasm_snake.js" */

/** How much the axis in use is favoured, so that a thumb on a diagonal does not zigzag. */
const STICKINESS = 1.3;

/**
 * The direction of a thumb, a swipe or a stick that is `(x, y)` from its centre.
 * @param {number} x
 * @param {number} y
 * @param {number} deadZone
 * @param {Direction | undefined} current
 * @returns {Direction | undefined}
 */
export function directionOf(x, y, deadZone, current) {
  if (Math.hypot(x, y) < deadZone) return undefined;
  const across = Math.abs(x) * (current === "left" || current === "right" ? STICKINESS : 1);
  const along = Math.abs(y) * (current === "up" || current === "down" ? STICKINESS : 1);
  if (across > along) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}
