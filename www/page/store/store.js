/** All that the page keeps. It shows nothing: problems go to the callbacks that it is given. */

import { BEST, GAME, SETTINGS } from "./formats.js";
import { Records } from "./records.js";
import { Storage } from "./storage.js";

/** @import { Best, Fields, SavedGame } from "./formats.js" */

export class Store {
  storage = new Storage();

  /**
   * @param {(unreadable: import("./records.js").Unreadable) => void} onUnreadable
   * @param {() => void} onFailure
   */
  constructor(onUnreadable, onFailure) {
    this.storage.onFailure = onFailure;
    /** @type {Records<Fields>} */
    this.settings = new Records(this.storage, SETTINGS, onUnreadable);
    /** @type {Records<Best>} */
    this.bests = new Records(this.storage, BEST, onUnreadable);
    /** @type {Records<SavedGame>} */
    this.games = new Records(this.storage, GAME, onUnreadable);
  }

  /** The unfinished games, the latest first. */
  unfinished() {
    return this.#latestFirst().filter(({ standing }) => standing === "unfinished");
  }

  /**
   * A name for a game that has no record yet.
   * @param {string} category
   * @param {number} seed
   */
  freeName(category, seed) {
    let name = `${category}:${seed}`;
    for (let time = Date.now(); this.games.has(name); time++) name = `${category}:${seed}:${time}`;
    return name;
  }

  /**
   * @param {string} name
   * @param {SavedGame} game
   */
  putGame(name, game) {
    if (game.standing === "unfinished") this.games.write(name, game);
    else this.games.remove(name);
  }

  #latestFirst() {
    return this.games.all().sort((a, b) => b.savedAt - a.savedAt);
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
