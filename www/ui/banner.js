/** Says on the board, and to screen readers, what the game is doing. */

import { isOver } from "../state.js";
import { say } from "../texts/say.js";
import { byId, setText } from "./dom.js";

/** @import { State } from "../state.js" */

/**
 * @param {import("../../pkg/wasm_snake.js").SnakeGame} game
 * @param {State} state
 * @param {boolean} newBest
 */
export function showBanner(game, state, newBest) {
  const { status, driver } = state;
  const [title, detail] = words(state, newBest);
  setText(byId("announcer"), `${title} ${detail}`.trim());

  const banner = byId("banner");
  banner.hidden = status === "playing";
  if (banner.hidden) return;
  // Paused autoplay and replays are there to be studied, so they get a label and no band.
  const still = status === "paused" && driver !== "person";
  banner.dataset.status = still ? "still" : status;
  setText(byId("banner-title"), still ? "" : title);
  setText(byId("banner-detail"), still ? title : detail);
  byId("watch-again").hidden = !isOver(status) || driver === "replay";
  banner.style.setProperty("--clear-row", `${100 * clearRow(game.snapshot())}%`);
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
 * @param {State} state
 * @param {boolean} newBest
 * @returns {[title: string, detail: string]}
 */
function words({ status, driver, setup, length, moves, assured }, newBest) {
  const count = moves === 1 ? say("one-move") : say("many-moves", { count: moves });
  const plain = say("result", { length, moves: count });
  const result = newBest ? say("new-best", { result: plain }) : plain;
  switch (status) {
    case "ready":
      return [
        "",
        say(document.documentElement.classList.contains("touch") ? "ready-touch" : "ready-keys"),
      ];
    case "playing":
      return [say(`playing-${driver}`), assured ? say("assured") : ""];
    case "paused":
      return [say("paused"), ""];
    case "won":
      return [say("won"), result];
    case "dead":
      return [say(`dead-${setup.mode}`, { length }), result];
    case "stalled":
      return [say("stalled"), say("stalled-detail")];
  }
}
