/** Follows what the device and its owner are doing: touch, motion settings and attention. */

/** @param {import("./shell.js").Shell} shell */
export function followDevice({ game, root, scope }) {
  function useTouch() {
    if (root.classList.contains("touch")) return;
    root.classList.add("touch");
    game.configure({ touch: true });
  }
  if (matchMedia("(pointer: coarse)").matches) useTouch();
  // A laptop with a touch screen gets the pad once the screen is touched.
  scope.on(window, "pointerup", (event) => event.pointerType === "touch" && useTouch());

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => game.configure({ motion: !reducedMotion.matches });
  scope.on(reducedMotion, "change", followMotion);
  followMotion();

  scope.on(window, "blur", () => game.lookAway());
  scope.on(document, "visibilitychange", () => document.hidden && game.lookAway());
}
