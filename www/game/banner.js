/** Says on the board, and to screen readers, what the game is doing. */

import { setText } from "./dom.js";
import { sayResult } from "./words.js";

/** @import { Shell } from "./shell.js" */

const ARROWS = { up: "↑", right: "→", down: "↓", left: "←" };
/** A board that is this many times as wide as high would vanish behind the banner. */
const THIN_ASPECT = 2.5;

/** @param {Shell} shell */
export function showBanner(shell) {
  const { game, find } = shell;
  const banner = find("banner");
  shell.listen("changed", () => {
    const { status, driver } = game;
    const [title, detail] = words(shell);
    setText(find("announcer"), `${title} ${detail}`.trim());
    const isStudied = driver === "autoplay" && game.showPlan;
    banner.hidden = status === "playing" || (status === "paused" && isStudied);
    if (banner.hidden) return;
    // Paused autoplay and replays are there to be studied, so they get a label and no band.
    const still = status === "paused" && driver !== "person";
    const isHint = status === "ready" || status === "paused";
    banner.classList.toggle("below", game.aspect >= THIN_ASPECT);
    banner.dataset.status = still ? "still" : status;
    setText(find("banner-title"), still ? "" : title);
    setText(find("banner-detail"), still ? title : isHint ? detail : "");
    banner.style.setProperty("--clear-row", `${100 * clearRow(game.snapshot())}%`);
  });
}

/**
 * The height on the board, from 0 to 1, at which a hint is farthest from the head and the food.
 * @param {import("../../pkg/wasm_snake.js").Snapshot} snapshot
 */
function clearRow({ body: [head], foods, height }) {
  const taken = [head, ...foods].map(([, y]) => (y + 0.5) / height);
  const room = (/** @type {number} */ row) => Math.min(...taken.map((y) => Math.abs(y - row)));
  return [0.8, 0.5, 0.2].reduce((best, row) => (room(row) > room(best) ? row : best));
}

/**
 * @param {Shell} shell
 * @returns {[title: string, detail: string]}
 */
function words({ game, root, texts }) {
  const { status, driver, length, moves, assured } = game;
  const result = sayResult(texts, { length, moves });
  const input = root.classList.contains("touch") ? "touch" : "keys";
  // The other ways would crash, so they do nothing.
  const ways = game
    .ways()
    .map((way) => ARROWS[way])
    .join("\u00a0");
  switch (status) {
    case "ready":
      return ["", `${texts.say(`ready-${input}`)} ${ways}`];
    case "playing":
      return [texts.say(`playing-${driver}`), assured ? texts.say("assured") : ""];
    case "paused":
      return [
        texts.say("paused"),
        driver === "person" ? `${texts.say(`paused-${input}`)} ${ways}` : "",
      ];
    case "won":
      return [texts.say("won"), result];
    case "dead":
      return [texts.say(`dead-${game.setup().mode}`, { length }), result];
    case "stalled":
      return [texts.say("stalled"), texts.say("stalled-detail")];
  }
}
