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
  /**
   * The record that this tab last loaded or wrote. Another tab may have changed it since.
   * @type {{ name: string, start: string, moves: number, saved: Saved } | undefined}
   */
  #own;

  /** @param {SnakeGame} game */
  constructor(game) {
    this.#game = game;
    on(window, "pagehide", () => this.save());
    on(document, "visibilitychange", () => this.save());
  }

  /** The mode, board, pace and seed of the game on the board. */
  get start() {
    const setup = this.#game.setup();
    return `${nameOf(setup)}:${setup.seed}`;
  }

  /** The name of the record that holds the game on the board, if one does. */
  get current() {
    const own = this.#own;
    const intact = own?.start === this.start && records.read(own.name)?.replay === own.saved.replay;
    return intact ? own.name : undefined;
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

  /**
   * Brings the record of the game on the board up to date. A finished game has none.
   * @param {boolean} [leaving] The game is leaving the board, so it is saved even if unchanged.
   */
  save(leaving = false) {
    const game = this.#game;
    const { start } = this;
    const { moves, autoplay, length } = game;
    if (game.replayMoves !== undefined || moves === 0) return;
    if (isOver(game.status)) return this.giveUp();
    // An idle tab must not bring back a game that another has finished.
    const own = this.#own;
    const unchanged =
      own?.start === start && own.moves === moves && own.saved.autoplay === autoplay;
    if (unchanged && (!leaving || this.current)) return;
    // Where two tabs have played on from one game, both lines of play are kept.
    const name = this.current ?? (records.has(start) ? `${start}:${Date.now()}` : start);
    attempt(() => this.#write(name, { replay: game.save(), autoplay, length }));
  }

  /** Removes the record of the game on the board. */
  giveUp() {
    const name = this.current;
    if (name) this.discard(name);
    this.setAside();
  }

  /** Leaves the record as it is, whatever comes on the board next. */
  setAside() {
    this.#own = undefined;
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
    this.#write(name, saved);
    return true;
  }

  /**
   * Loads a game with the mode, board and pace of the one on the board: this tab's own from before
   * a reload, or else the latest.
   * @param {boolean} sameSeed Whether it must have its seed too.
   */
  loadMatching(sameSeed) {
    const wanted = sameSeed ? this.start : nameOf(this.#game.setup());
    [String(history.state?.savedGame), ...this.list().map(({ name }) => name)]
      .filter((name) => `${name}:`.startsWith(`${wanted}:`))
      .some((name) => this.load(name));
  }

  /** @param {string} name */
  discard(name) {
    records.remove(name);
  }

  /**
   * @param {string} name
   * @param {Omit<Saved, "savedAt">} game
   */
  #write(name, game) {
    const saved = { ...game, savedAt: Date.now() };
    records.write(name, saved);
    this.#own = { name, start: this.start, moves: this.#game.moves, saved };
    if (history.state?.savedGame !== name) history.replaceState({ savedGame: name }, "");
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
