/** Follows what the device and its owner are doing: touch, motion settings and attention. */

import { on } from "../guard.js";

/** @param {import("../../pkg/wasm_snake.js").SnakeGame} game */
export function followDevice(game) {
  function useTouch() {
    if (document.documentElement.classList.contains("touch")) return;
    document.documentElement.classList.add("touch");
    game.configure({ touch: true });
  }
  if (matchMedia("(pointer: coarse)").matches) useTouch();
  // A laptop with a touch screen gets the pad once the screen is touched.
  on(window, "pointerup", (event) => event.pointerType === "touch" && useTouch());

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => game.configure({ motion: !reducedMotion.matches });
  on(reducedMotion, "change", followMotion);
  followMotion();

  on(window, "blur", () => game.lookAway());
  on(document, "visibilitychange", () => document.hidden && game.lookAway());
}
