/** Stores the games that the session reports. Each has a record of its own. */

import { refusalOf } from "../game/refusal.js";
import { offerDaily } from "./store/dailies.js";

/** @import { GameRecord } from "../../pkg/wasm_snake.js" */
/** @import { NamedGame } from "./store/formats.js" */

const SAVE_EVERY_MS = 1000;
/** A longer game would cost a frame to store, so it is saved only when it stops or is left. */
const MOST_BYTES_SAVED_IN_PLAY = 70_000;
const MOVES_PER_BYTE = 3;

export class Keeper {
  #game;
  #store;
  #tab;
  /**
   * By id, each game's record as this tab last saw it. Another tab may have changed it since.
   * @type {Map<number, NamedGame>}
   */
  #seen = new Map();
  /** @type {GameRecord[]} */
  #waiting = [];

  /**
   * @param {import("../game/shell.js").Shell} shell
   * @param {import("./store/store.js").Store} store
   * @param {import("./tab.js").Tab} tab
   */
  constructor(shell, store, tab) {
    const { game, scope } = shell;
    this.#game = game;
    this.#store = store;
    this.#tab = tab;
    let timer = 0;
    let [mayHaveEnded, isEcho] = [false, false];
    const saveInPlay = scope.guard(() => this.#isSmall() && this.save());

    /** Shows what the store now holds, and writes nothing over it. */
    function showStore() {
      isEcho = true;
      shell.refresh();
      isEcho = false;
    }

    // A long game is stored in a task of its own, so that the frame at its end or pause is not held up.
    const catchUp = scope.guard(() => {
      this.save();
      showStore();
    });
    shell.listen("recorded", ({ record }) => {
      this.#waiting.push(record);
      if ((record.replay?.length ?? 0) <= MOST_BYTES_SAVED_IN_PLAY) this.#keepWaiting();
      else setTimeout(catchUp);
    });
    shell.listen("changed", () => {
      const isLive = game.driver !== "replay";
      if (isLive && mayHaveEnded) this.#showEndingFromElsewhere();
      mayHaveEnded &&= !isLive;
      if (isLive && game.status === "playing") {
        timer ||= setInterval(saveInPlay, SAVE_EVERY_MS);
      } else if ((isLive && !isEcho) || timer) {
        clearInterval(timer);
        timer = 0;
        if (game.moves <= MOVES_PER_BYTE * MOST_BYTES_SAVED_IN_PLAY) this.save();
        else setTimeout(catchUp);
      }
      this.#noteInTab();
    });
    shell.listen("new-game", () => {
      this.#forgetLeftGames();
      mayHaveEnded = true;
    });
    scope.on(window, "storage", () => {
      mayHaveEnded = true;
      showStore();
    });
    scope.on(window, "pagehide", () => this.save());
    scope.on(document, "visibilitychange", () => this.save());
  }

  /** The live game's record as this tab last saw it, if it has one. */
  get #live() {
    return this.#seen.get(this.#game.ids()[0]);
  }

  /** The name of the live game's record, if it has one. */
  get current() {
    return this.#live?.name;
  }

  /**
   * Whether the live game is this one, and no other tab or file has taken it further.
   * @param {NamedGame} saved
   */
  isOnBoard({ name, replay }) {
    const seen = this.#live;
    return seen?.name === name && seen.replay === replay;
  }

  /** Brings the record of the live game up to date. The session reports its end. */
  save() {
    this.#keepWaiting();
    if (this.#game.driver !== "replay" && this.#game.summary().outcome) return;
    const record = this.#game.record();
    if (record.standing === "unfinished" && record.summary.moves > 0) this.#keep(record);
  }

  #keepWaiting() {
    for (const record of this.#waiting.splice(0)) this.#keep(record);
  }

  /**
   * Puts a saved game on the board, paused.
   * @param {string} name
   * @returns {boolean} Whether it could be read.
   */
  open(name) {
    const saved = this.#store.games.read(name);
    if (!saved) return false;
    const refusal = refusalOf(() => this.#game.load(saved.replay, saved.autoplay, saved.rival));
    if (refusal) {
      this.#store.games.refuse(name, refusal.code === "replay-newer" ? "newer" : "corrupt");
    } else {
      this.#seen.set(this.#game.ids()[0], { ...saved, name, moves: this.#game.moves });
      // The game that was taken up last is the one that a later visit resumes.
      if (saved.standing !== "finished")
        this.#store.games.write(name, { ...saved, savedAt: Date.now() });
    }
    return !refusal;
  }

  /**
   * Puts a game behind the Undo button.
   * @param {NamedGame} saved
   */
  offerUndo(saved) {
    const refusal = refusalOf(() => this.#game.loadUndo(saved.replay, saved.autoplay, saved.rival));
    if (!refusal) this.#seen.set(this.#game.ids()[1], saved);
  }

  #isSmall() {
    const { replay = "", rival } = this.#live ?? {};
    return replay.length + (rival?.length ?? 0) <= MOST_BYTES_SAVED_IN_PLAY;
  }

  /** Later, because events about them may still be on their way. */
  #forgetLeftGames() {
    const held = this.#game.ids();
    const left = [...this.#seen.keys()].filter((id) => !held.includes(id));
    setTimeout(() => left.map((id) => this.#seen.delete(id)));
  }

  /** A game that another tab has finished must not be played a second time. */
  #showEndingFromElsewhere() {
    const seen = this.#live;
    if (seen?.moves !== this.#game.moves || seen.standing === "finished") return;
    if (this.#store.games.read(seen.name)?.standing === "finished") this.open(seen.name);
  }

  /** @param {GameRecord} record */
  #keep({ id, replay, autoplay, rival, standing, scores, summary }) {
    const { games } = this.#store;
    const { category, seed, length, moves, player, daily } = summary;
    const seen = this.#seen.get(id);
    const stored = seen && games.read(seen.name);
    const isOurs = stored?.replay === seen?.replay;
    if (standing === "withdrawn" && seen && isOurs) games.remove(seen.name);
    // Another tab has played on from here, and this one has nothing to add.
    const isStale = stored && !isOurs && seen.moves === moves && seen.autoplay === autoplay;
    const isCurrent =
      stored?.replay === replay && stored.standing === standing && stored.autoplay === autoplay;
    if (standing === "withdrawn" || isStale || isCurrent) return;

    // Where two tabs have played on from one game, both lines of play are kept.
    const isKnown = seen && (isOurs || !stored);
    const savedAt = Date.now();
    // With the time in it, a dropped game's name never passes to another game of the same seed.
    const name = isKnown ? seen.name : games.freeName(`${category}:${seed}:${savedAt}`);
    if (scores)
      this.#store.offerBest(category, { length, game: name, replay: replay ?? undefined, savedAt });
    if (scores && daily) offerDaily(this.#store.days, daily, length);
    if (replay === null) return;
    const saved = {
      replay,
      autoplay,
      rival,
      standing,
      category,
      seed,
      daily,
      length,
      moves,
      player,
      savedAt,
    };
    games.write(name, saved);
    if (standing !== "unfinished") this.#store.trimRecent();
    this.#seen.set(id, { ...saved, name });
    this.#noteInTab();
  }

  #noteInTab() {
    // The whole of Undo's game, because the store may drop that or another tab change it.
    const [live, undoGame] = this.#game.ids().map((id) => this.#seen.get(id));
    this.#tab.remember({ savedGame: live?.name, undoGame });
  }
}
