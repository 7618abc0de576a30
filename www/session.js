/** Changes which game is on the board, without ever losing the one that was. */

import { isOver } from "./state.js";
import { Saves } from "./store/saves.js";
import { recordScore } from "./store/scores.js";
import { Settings } from "./store/settings.js";
import { say } from "./texts/say.js";
import { attempt, notify } from "./ui/notices.js";

/** @import { Category } from "./store/names.js" */
/** @import { Values } from "./store/settings.js" */

export class Session {
  /** @param {import("../pkg/wasm_snake.js").SnakeGame} game */
  constructor(game) {
    this.game = game;
    this.settings = new Settings(game);
    this.saves = new Saves(game);
    this.#resumeSaved();
  }

  get watching() {
    return this.game.replayMoves !== undefined;
  }

  /** Gives up the game for a new one, or starts the replay over. */
  restart() {
    if (!this.watching) {
      recordScore(this.game);
      if (this.game.moves > 0) this.saves.discard(this.saves.current);
    }
    this.game.restart();
  }

  /** @param {Partial<Values>} changes */
  choose(changes) {
    const choose = () => this.settings.choose(changes);
    const shapesGame = ["mode", "board", "pace", "seed", "planner"].some((name) => name in changes);
    if (shapesGame) this.#switchGame(choose, () => this.#resumeSaved());
    else attempt(choose);
  }

  /**
   * @param {string} name
   * @param {Category} category
   * @returns {boolean} Whether the saved game is now on the board.
   */
  continueSaved(name, { mode, board, pace }) {
    const visit = () => this.settings.visit({ mode, board, pace, seed: null });
    return this.#switchGame(visit, () => {}) && this.saves.load(name);
  }

  /** Gives the player the start of the replay being watched. */
  playSeed() {
    const { mode, board, pace, seed } = this.game.setup();
    const visit = () => this.settings.visit({ mode, board, pace, seed });
    if (!this.#switchGame(visit, () => this.#resumeSaved())) return;
    if (!isOver(this.game.status) && this.game.moves > 0) return;
    this.game.setAutoplay(false);
    this.game.restart();
  }

  /**
   * @param {string} replay
   * @returns {boolean} Whether it is being watched.
   */
  watch(replay) {
    this.saves.save();
    return attempt(() => this.game.watch(replay));
  }

  stopWatching() {
    this.game.stopWatching();
    // Otherwise a reload would open the link's replay again.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  /**
   * @param {() => void} change Changes the settings, which may start a new game.
   * @param {() => void} afterNewGame
   * @returns {boolean} Whether the change was accepted.
   */
  #switchGame(change, afterNewGame) {
    this.stopWatching();
    this.saves.save();
    const left = this.saves.current;
    if (!attempt(change)) return false;
    if (this.saves.current === left) return true;
    if (this.game.autoplay) this.game.pause();
    afterNewGame();
    if (this.saves.has(left)) notify(say("game-kept"));
    return true;
  }

  #resumeSaved() {
    this.saves.loadMatching(this.settings.values.seed !== null);
  }
}
