/** Takes up what a tab had before a reload, or in a new tab the latest game that suits it. */

import { refusalOf } from "../game/refusal.js";

/**
 * @typedef {object} Parts
 * @property {import("../../pkg/wasm_snake.js").SnakeGame} game
 * @property {import("../game/shell.js").Shell} shell
 * @property {import("./store/store.js").Store} store
 * @property {import("./tab.js").Tab} tab
 * @property {import("./keeper.js").Keeper} keeper
 */

/** @param {Parts} parts */
export function reopen(parts) {
  const { game, shell, store, tab, keeper } = parts;
  const { savedGame, undoGame, race, options } = tab.state;
  const mayGoOn = savedGame && store.games.read(savedGame)?.standing !== "finished";
  if (!(mayGoOn && keeper.open(savedGame))) {
    if (race) refusalOf(() => restartRace(parts, race));
    else if (!options) resumeLatest(parts);
  }
  if (undoGame) keeper.offerUndo(undoGame);

  // A race that has not begun has no record.
  shell.listen("new-game", () => {
    if (game.driver === "replay") return;
    const { rival, summary } = game.race() ? game.record() : {};
    tab.remember({ race: rival && summary ? { rival, seed: summary.seed } : undefined });
  });
}

/**
 * @param {Parts} parts
 * @param {import("./tab.js").Race} race
 */
function restartRace({ game }, { rival, seed }) {
  const chosen = game.options().seed;
  game.configure({ seed });
  game.startRace(rival);
  game.configure({ seed: chosen });
}

/** @param {Parts} parts */
function resumeLatest({ game, store, keeper }) {
  const [{ category, seed }, chosen] = [game.summary(), game.options()];
  store
    .unfinished()
    .filter((saved) => saved.category === category && (chosen.seed === null || saved.seed === seed))
    .some(({ name }) => keeper.open(name));
}
