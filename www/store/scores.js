/** The best length for each mode, board and pace. */

import { categoryOf, nameOf } from "./names.js";
import { Records } from "./records.js";

/** @import { Category } from "./names.js" */

/** @type {Records<{ length: number }>} */
const records = new Records({
  kind: "best",
  version: 1,
  isValid: ({ length }) => Number.isInteger(length),
});

/** @param {Category} category */
export function bestScore(category) {
  return records.read(nameOf(category))?.length;
}

export function bestScores() {
  return records
    .entries()
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .flatMap(({ name, value }) => {
      const category = categoryOf(name);
      return category ? [{ category, length: value.length }] : [];
    });
}

/**
 * Counts a game that is over or given up, unless it is a replay or autoplay helped it.
 * @param {import("../../pkg/wasm_snake.js").SnakeGame} game
 * @returns {boolean} Whether it is the new best.
 */
export function recordScore(game) {
  if (game.assisted || game.replayMoves !== undefined || game.meals === 0) return false;
  // Read afresh, because another tab may have raised it.
  if (game.length <= (bestScore(game.setup()) ?? 0)) return false;
  return records.write(nameOf(game.setup()), { length: game.length });
}
