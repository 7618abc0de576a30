/**
 * Drives the game from animation frames, and rests whenever the game does.
 * @param {import("./shell.js").Shell} shell
 * @param {(() => void)[]} counters Show what changes with every move.
 */
export function runLoop(shell, counters) {
  let requested = false;

  const frame = shell.scope.guard((/** @type {number} */ now) => {
    requested = false;
    if (shell.game.tick(now) && shell.host.isOnScreen()) requestFrame();
    for (const show of counters) show();
  });

  function requestFrame() {
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  }

  shell.listen("changed", requestFrame);
}
