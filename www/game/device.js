/** Follows what the device and its owner are doing: the input in use, zoom, motion and attention. */

/** @param {import("./shell.js").Shell} shell */
export function followDevice(shell) {
  const { game, root, scope, host } = shell;
  shell.useTouch(matchMedia("(pointer: coarse)").matches);
  // Only when a touch ends, so that no control appears under the finger.
  scope.on(
    host.inputs,
    "pointerup",
    (event) => event.pointerType === "touch" && shell.useTouch(true),
  );

  // The game stops pinches, so a page that was zoomed elsewhere must be let back out.
  const followZoom = () => root.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  if (visualViewport) scope.on(visualViewport, "resize", followZoom);
  followZoom();

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const followMotion = () => game.configure({ motion: !reducedMotion.matches });
  scope.on(reducedMotion, "change", followMotion);
  followMotion();

  scope.on(window, "blur", () => game.lookAway());
  scope.on(document, "visibilitychange", () => document.hidden && game.lookAway());
}
