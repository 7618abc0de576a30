/** Changes which game is on the board, without ever losing the one that was. */

import { SnakeGame } from "../pkg/wasm_snake.js";
import { canPlay } from "./refusal.js";
import { Saves } from "./store/saves.js";
import { recordScore } from "./store/scores.js";
import { Settings } from "./store/settings.js";
import { say } from "./texts/say.js";
import { attempt, notify } from "./ui/notices.js";

/** @import { Category } from "./store/names.js" */
/** @import { Values } from "./store/settings.js" */

export class Session {
  /** @param {SnakeGame} game */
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
      this.saves.giveUp();
    }
    this.game.restart();
  }

  /**
   * @param {Partial<Values>} changes
   * @returns {boolean} Whether they were accepted.
   */
  choose(changes) {
    const choose = () => this.settings.choose(changes);
    const shapesGame = ["mode", "board", "pace", "seed", "planner"].some((name) => name in changes);
    if (!shapesGame) return attempt(choose);
    // Checked first, so that a slip does not close a replay.
    const { board, planner, seed } = { ...this.settings.values, ...changes };
    return (
      attempt(() => SnakeGame.check({ board, planner, seed })) &&
      this.#switchGame(choose, () => this.#resumeSaved())
    );
  }

  /**
   * Takes up a saved game, and its settings with it.
   * @param {string} name
   * @param {Category} category
   * @returns {boolean} Whether it is now on the board.
   */
  continueSaved(name, { mode, board, pace }) {
    let loaded = false;
    this.#switchGame(() => {
      // A board that is the mode's own stays unset, so that it follows the next change of mode.
      this.settings.choose({ mode, board: null, pace, seed: null });
      if (this.game.setup().board !== board) {
        this.#freePlanner(board);
        this.settings.choose({ board });
      }
      loaded = this.saves.load(name);
    });
    return loaded;
  }

  /** Gives the player the start of the replay being watched. */
  playSeed() {
    const { mode, board, pace, seed } = this.game.setup();
    this.#switchGame(() => {
      this.#freePlanner(board);
      this.settings.visit({ mode, board, pace, seed });
      // The game on the board may have had this very start. It stays saved.
      this.saves.setAside();
      this.game.setAutoplay(false);
      this.game.restart();
    });
  }

  /**
   * @param {string} replay
   * @returns {boolean} Whether it is being watched.
   */
  watch(replay) {
    this.saves.save();
    const accepted = attempt(() => this.game.watch(replay));
    if (!accepted || replay !== location.hash) forgetFragment();
    return accepted;
  }

  stopWatching() {
    this.game.stopWatching();
    forgetFragment();
  }

  /**
   * @param {() => void} change Changes the settings, which may put another game on the board.
   * @param {() => void} [afterNewGame]
   * @returns {boolean} Whether the change was accepted.
   */
  #switchGame(change, afterNewGame) {
    this.stopWatching();
    this.saves.save(true);
    const { start, current } = this.saves;
    if (!attempt(change)) return false;
    if (this.saves.start !== start) {
      if (this.game.autoplay) this.game.pause();
      afterNewGame?.();
    }
    if (current && this.saves.current !== current) notify(say("game-kept"));
    return true;
  }

  /**
   * A planner that cannot play on a board must not keep a person off it.
   * @param {string} board
   */
  #freePlanner(board) {
    if (!canPlay({ board, planner: this.game.setup().planner }))
      this.settings.visit({ planner: null });
  }

  #resumeSaved() {
    this.saves.loadMatching(this.settings.values.seed !== null);
  }
}

/** A reload would open the fragment's replay again. */
function forgetFragment() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
