/** Sentences about a game that several parts say. */

/** @import { Medal, Summary } from "../../pkg/wasm_snake.js" */
/** @typedef {import("./shell.js").Host["texts"]} Texts */

/**
 * @param {Texts} texts
 * @param {number} moves
 */
export function sayMoves(texts, moves) {
  return moves === 1
    ? texts.say("one-move")
    : texts.say("many-moves", { count: texts.number(moves) });
}

/**
 * @param {Texts} texts
 * @param {Pick<Summary, "length" | "moves">} summary
 */
export function sayResult(texts, { length, moves }) {
  return texts.say("result", { length, moves: sayMoves(texts, moves) });
}

/**
 * @param {Texts} texts
 * @param {Element} card
 * @param {Medal | null} medal
 */
export function showMedal(texts, card, medal) {
  const picture = card.querySelector(".medal");
  picture?.setAttribute("data-medal", medal ?? "none");
  picture?.setAttribute("aria-label", texts.say(`medal-${medal ?? "none"}`));
}
