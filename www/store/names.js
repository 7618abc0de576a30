/** The names of scores and saved games, such as `pixel:10x10:original`. */

/** @typedef {Pick<import("../../pkg/wasm_snake.js").Setup, "mode" | "board" | "pace">} Category */

/** @param {Category} category */
export function nameOf({ mode, board, pace }) {
  return `${mode}:${board}:${pace}`;
}

/**
 * @param {string} name
 * @returns {Category | undefined}
 */
export function categoryOf(name) {
  const parts = /^(?<mode>pixel|classic):(?<board>\d+x\d+):(?<pace>original|fast|turbo)\b/.exec(
    name,
  );
  return /** @type {Category | undefined} */ (parts?.groups);
}
