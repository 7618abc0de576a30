/** Unfinished games. Each has a record of its own, so no game displaces another. */

import { guarded, on } from "../guard.js";
import { asRefusal } from "../refusal.js";
import { isOver } from "../state.js";
import { attempt } from "../ui/notices.js";
import { categoryOf, nameOf } from "./names.js";
import { Records } from "./records.js";

/** @import { SnakeGame } from "../../pkg/wasm_snake.js" */
/** @import { State } from "../state.js" */
/** @typedef {{ replay: string, autoplay: boolean, length: number, savedAt: number }} Saved */

const SAVE_EVERY_MS = 1000;
/** A longer game would cost a frame to store, so it is saved only when it stops or is left. */
const MOST_MOVES_SAVED_IN_PLAY = 200_000;

/** @type {Records<Saved>} */
const records = new Records({
  kind: "game",
  version: 1,
  isValid: ({ replay, autoplay, length, savedAt }) =>
    typeof replay === "string" &&
    typeof autoplay === "boolean" &&
    Number.isInteger(length) &&
    Number.isInteger(savedAt),
});

export class Saves {
  #game;
  #timer = 0;
  /** What this tab last saved or loaded. An idle tab must not undo another tab's progress. */
  #lastSaved = "";

  /** @param {SnakeGame} game */
  constructor(game) {
    this.#game = game;
    on(window, "pagehide", () => this.save());
    on(document, "visibilitychange", () => this.save());
  }

  /** The name of the game on the board. */
  get current() {
    const setup = this.#game.setup();
    return `${nameOf(setup)}:${setup.seed}`;
  }

  /** The saved games, the latest first. */
  list() {
    return records
      .entries()
      .sort((a, b) => b.value.savedAt - a.value.savedAt)
      .flatMap(({ name, value }) => {
        const category = categoryOf(name);
        return category ? [{ name, category, length: value.length }] : [];
      });
  }

  /** @param {string} name */
  has(name) {
    return records.has(name);
  }

  /**
   * @param {State} state
   * @param {State} before
   */
  observe(state, before) {
    if (state.status !== before.status && state.status !== "playing") {
      this.#saveIn(0);
    } else if (state.moves !== before.moves && state.moves <= MOST_MOVES_SAVED_IN_PLAY) {
      if (!this.#timer) this.#saveIn(SAVE_EVERY_MS);
    }
  }

  /** Brings the record of the game on the board up to date. A finished game has none. */
  save() {
    const game = this.#game;
    if (game.replayMoves !== undefined || game.moves === 0) return;
    const name = this.current;
    if (isOver(game.status)) {
      if (this.#progress() !== this.#lastSaved) records.remove(name);
    } else if (this.#progress() !== this.#lastSaved || !records.has(name)) {
      const { autoplay, length } = game;
      attempt(() =>
        records.write(name, { replay: game.save(), autoplay, length, savedAt: Date.now() }),
      );
    }
    this.#lastSaved = this.#progress();
  }

  /**
   * Puts a saved game on the board, paused.
   * @param {string} name
   * @returns {boolean} Whether it could be read.
   */
  load(name) {
    const saved = records.read(name);
    if (!saved) return false;
    try {
      this.#game.load(saved.replay, saved.autoplay);
    } catch (error) {
      records.refuse(name, asRefusal(error).code === "replay-newer");
      return false;
    }
    // It is now the latest, which is the one that a reload brings back.
    records.write(name, { ...saved, savedAt: Date.now() });
    this.#lastSaved = this.#progress();
    return true;
  }

  /**
   * Loads the latest game with the mode, board and pace of the one on the board.
   * @param {boolean} sameSeed Whether it must have its seed too.
   */
  loadMatching(sameSeed) {
    const wanted = nameOf(this.#game.setup());
    this.list()
      .filter(({ name, category }) =>
        sameSeed ? name === this.current : nameOf(category) === wanted,
      )
      .some(({ name }) => this.load(name));
  }

  /** @param {string} name */
  discard(name) {
    records.remove(name);
    this.#lastSaved = "";
  }

  #progress() {
    const { moves, autoplay, status } = this.#game;
    return [this.current, moves, autoplay, isOver(status)].join();
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    const save = guarded(() => {
      this.#timer = 0;
      this.save();
    });
    this.#timer = setTimeout(save, delay);
  }
}
