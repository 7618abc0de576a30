/** Keeps the canvas fitted to its room, in device pixels. */

import { guarded, on } from "../guard.js";
import { byId } from "./dom.js";

/** @param {import("../../pkg/wasm_snake.js").SnakeGame} game */
export function keepFitted(game) {
  const stage = byId("stage");

  function fit() {
    const { width, height } = stage.getBoundingClientRect();
    game.resize(width, height, devicePixelRatio);
  }

  // A move to another screen changes the ratio without resizing anything.
  function fitAndWatchRatio() {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    on(ratio, "change", fitAndWatchRatio, { once: true });
  }

  fitAndWatchRatio();
  new ResizeObserver(guarded(fit)).observe(stage);
  // Only changed cells are painted, so a canvas that the browser has wiped needs a fresh start.
  on(byId("board"), "contextrestored", fit);
}
