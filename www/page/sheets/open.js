/** Opening a pasted link or a replay file. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { pickText } from "../files.js";
import { holdsReplay, optionsIn } from "../links.js";

/**
 * @param {import("../site.js").Site} site
 * @param {(text: string) => boolean} openReplay
 */
export function openSheet(site, openReplay) {
  const { game, scope, find, notices, settings, sheets } = site;
  const field = find("pasted-link", HTMLInputElement);

  /** @param {string} text */
  function open(text) {
    const options = holdsReplay(text) ? undefined : optionsIn(text);
    if (!options) return openReplay(text);
    return notices.attempt(() => game.newGame(settings.under(options))) && sheets.leave();
  }

  sheets.onOpen("open", () => {
    field.value = "";
  });
  scope.on(find("paste-form"), "submit", (event) => {
    event.preventDefault();
    open(field.value);
    // The next paste takes the place of a link that was refused.
    field.select();
  });
  // One character past the limit is enough for the game to refuse a file. UTF-16 takes two bytes.
  scope.on(find("pick-file"), "click", () =>
    pickText(site, 2 * SnakeGame.maxReplayBytes + 4, open),
  );
}
