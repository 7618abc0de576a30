/**
 * Keeps the screen on while the snake moves, since a watcher touches nothing for minutes.
 * @param {import("../game/shell.js").Shell} shell
 */
export function stayAwake(shell) {
  const { game, scope } = shell;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;

  function release() {
    lock?.then((held) => held?.release());
    lock = undefined;
  }

  function follow() {
    // The browser lets go of the lock whenever the page is hidden.
    if (game.rate === 0 || document.hidden) return release();
    // It is absent on plain HTTP, and may be refused to save power.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  shell.listen("changed", follow);
  scope.on(document, "visibilitychange", follow);
  scope.onEnd(release);
}
