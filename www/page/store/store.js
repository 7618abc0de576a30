/** All that the page keeps. It shows nothing: problems go to the callbacks that it is given. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { BEST, DAY, GAME, SETTINGS } from "./formats.js";
import { Records } from "./records.js";
import { Storage } from "./storage.js";

/** @import { Best, Day, Fields, NamedGame, SavedGame } from "./formats.js" */

const MOST_RECENT_GAMES = 20;
/** A character of a replay is a byte. This holds the longest usual game, and leaves room for the rest. */
const MOST_RECENT_BYTES = 1_500_000;

export class Store {
  storage = new Storage();

  /**
   * @param {(unreadable: import("./records.js").Unreadable) => void} onUnreadable
   * @param {() => void} onFailure
   */
  constructor(onUnreadable, onFailure) {
    this.storage.onFailure = onFailure;
    this.storage.makeRoom = () => this.#makeRoom();
    /** @type {Records<Fields>} */
    this.settings = new Records(this.storage, SETTINGS, onUnreadable);
    /** @type {Records<Best>} */
    this.bests = new Records(this.storage, BEST, onUnreadable);
    /** @type {Records<SavedGame>} */
    this.games = new Records(this.storage, GAME, onUnreadable);
    /**
     * The games whose deletion can be undone. `gone` is as short as `game`, so Delete needs no room.
     * @type {Records<SavedGame>}
     */
    this.deleted = new Records(this.storage, GAME, onUnreadable, "gone");
    /** @type {Records<Day>} */
    this.days = new Records(this.storage, DAY, onUnreadable);
  }

  /** The unfinished games, the latest first. None is ever dropped to make room. */
  unfinished() {
    return this.#latestFirst().filter(({ standing }) => standing === "unfinished");
  }

  /** The finished and given-up games, the latest first. */
  recent() {
    return this.#latestFirst().filter(({ standing }) => standing !== "unfinished");
  }

  #latestFirst() {
    return this.games.all().sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @param {NamedGame} game */
  delete(game) {
    move(game, this.games, this.deleted);
  }

  /** @param {NamedGame} game */
  undelete(game) {
    move(game, this.deleted, this.games);
  }

  /** Makes every deletion final. */
  forgetDeleted() {
    for (const { name } of this.deleted.all()) this.deleted.remove(name);
  }

  /**
   * Adds a game from elsewhere. Of two states of one game, only the later is kept.
   * @param {string} name
   * @param {SavedGame} game
   */
  addGame(name, game) {
    const { category, seed, replay } = game;
    const alike = this.games.all().filter((it) => it.category === category && it.seed === seed);
    if (alike.some((it) => it.replay === replay || SnakeGame.continues(it.replay, replay))) return;
    const earlier = alike.find((it) => SnakeGame.continues(replay, it.replay));
    this.games.write(earlier?.name ?? this.games.freeName(name), game);
  }

  /** Drops the oldest recent games that are over the limits. */
  trimRecent() {
    let [count, bytes] = [0, 0];
    for (const { name, replay, rival } of this.recent()) {
      const size = replay.length + (rival?.length ?? 0);
      if (count < MOST_RECENT_GAMES && bytes + size <= MOST_RECENT_BYTES)
        [count, bytes] = [count + 1, bytes + size];
      else this.games.remove(name);
    }
  }

  /** Drops a deleted game, or else the oldest recent one. */
  #makeRoom() {
    const keys = [
      ...this.recent().map(({ name }) => this.games.key(name)),
      ...this.deleted.all().map(({ name }) => this.deleted.key(name)),
    ];
    const key = keys.filter((key) => this.storage.isStored(key)).at(-1);
    if (key) this.storage.remove(key);
    return Boolean(key);
  }

  /**
   * Keeps a score if it is the best. It is compared afresh, since another tab may have raised that.
   * @param {string} category
   * @param {Best} score
   */
  offerBest(category, score) {
    if (score.length > (this.bests.read(category)?.length ?? 0)) this.bests.write(category, score);
  }
}

/**
 * @param {NamedGame} game
 * @param {Records<SavedGame>} from
 * @param {Records<SavedGame>} to
 */
function move(game, from, to) {
  const { name, replay } = game;
  // Another tab may have played on since the game was listed, or stored it again.
  if (from.read(name)?.replay === replay) from.remove(name);
  const there = to.read(name);
  if (!there || !SnakeGame.continues(there.replay, replay)) to.write(to.freeName(name), game);
}
