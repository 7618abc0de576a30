/** Small pictures of choices, which the game itself draws. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";

/** @import { Options } from "../../../pkg/wasm_snake.js" */

/** The style sheet fits each picture into its tile. */
const PICTURE_PIXELS = 192;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Options} options
 * @param {number} [meals] Autoplay eats so many first, so that there is a snake to see.
 * @returns How the game on the picture begins.
 */
export function drawPicture(canvas, options, meals = 0) {
  canvas.width = canvas.height = PICTURE_PIXELS;
  const game = new SnakeGame(canvas, { seed: 3, planner: "tail-chase", motion: false, ...options });
  const start = { ...game.summary(), board: game.setup().board };
  game.setAutoplay(meals > 0);
  while (game.meals < meals && !game.summary().outcome) {
    game.step();
    while (game.tick(0));
  }
  game.tick(0);
  game.free();
  canvas.removeAttribute("style");
  return start;
}
