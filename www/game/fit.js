/** Keeps the canvas fitted to its room, in device pixels. */

/** @param {import("./shell.js").Shell} shell */
export function keepFitted({ game, find, scope }) {
  const stage = find("stage");

  function fit() {
    const { width, height } = stage.getBoundingClientRect();
    game.resize(width, height, devicePixelRatio);
  }

  // A move to another screen changes the ratio without resizing anything.
  function fitAndWatchRatio() {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    scope.on(ratio, "change", fitAndWatchRatio, { once: true });
  }

  fitAndWatchRatio();
  const observer = new ResizeObserver(scope.guard(fit));
  observer.observe(stage);
  scope.onEnd(() => observer.disconnect());
  // Only changed cells are painted, so a canvas that the browser has wiped needs a fresh start.
  scope.on(find("board"), "contextrestored", fit);
  // Safari has no such event.
  scope.on(document, "visibilitychange", () => document.hidden || fit());
}
