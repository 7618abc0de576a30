/** Says on the board, and to screen readers, what the game is doing. */

import { setText } from "./dom.js";

/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function showBanner(shell) {
  const { game, find } = shell;
  const banner = find("banner");
  shell.listen("changed", () => {
    const { status, driver } = game;
    const [title, detail] = words(shell);
    setText(find("announcer"), `${title} ${detail}`.trim());
    banner.hidden = status === "playing";
    if (banner.hidden) return;
    // Paused autoplay and replays are there to be studied, so they get a label and no band.
    const still = status === "paused" && driver !== "person";
    banner.dataset.status = still ? "still" : status;
    setText(find("banner-title"), still ? "" : title);
    setText(find("banner-detail"), still ? title : detail);
    find("watch-again").hidden = driver === "replay" || !game.summary().outcome;
    banner.style.setProperty("--clear-row", `${100 * clearRow(game.snapshot())}%`);
  });
}

/**
 * The height on the board, from 0 to 1, at which a hint is farthest from the head and the food.
 * @param {import("../../pkg/wasm_snake.js").Snapshot} snapshot
 */
function clearRow({ body: [head], food, height }) {
  const taken = [head, food ?? head].map(([, y]) => (y + 0.5) / height);
  const room = (/** @type {number} */ row) => Math.min(...taken.map((y) => Math.abs(y - row)));
  return [0.8, 0.5, 0.2].reduce((best, row) => (room(row) > room(best) ? row : best));
}

/**
 * @param {Shell} shell
 * @returns {[title: string, detail: string]}
 */
function words({ game, root, texts }) {
  const { status, driver, length, moves, assured } = game;
  const count = moves === 1 ? texts.say("one-move") : texts.say("many-moves", { count: moves });
  const result = texts.say("result", { length, moves: count });
  switch (status) {
    case "ready":
      return ["", texts.say(root.classList.contains("touch") ? "ready-touch" : "ready-keys")];
    case "playing":
      return [texts.say(`playing-${driver}`), assured ? texts.say("assured") : ""];
    case "paused":
      return [texts.say("paused"), ""];
    case "won":
      return [texts.say("won"), result];
    case "dead":
      return [texts.say(`dead-${game.setup().mode}`, { length }), result];
    case "stalled":
      return [texts.say("stalled"), texts.say("stalled-detail")];
  }
}
