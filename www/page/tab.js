/** What this tab remembers through a reload, and its history and address. */

import { parametersOf } from "./links.js";
import { objectIn } from "./store/formats.js";
import { PREFIX, tryStorage } from "./store/storage.js";

/** @import { Options } from "../../pkg/wasm_snake.js" */
/** @import { NamedGame } from "./store/formats.js" */
/** @typedef {{ rival: string, seed: number }} Race */
/** @typedef {{ savedGame?: string, undoGame?: NamedGame, options?: Options, race?: Race }} TabState */

// Unlike the history, session storage can still be written as the page is being left.
const KEY = `${PREFIX}tab`;

export class Tab {
  /** @type {TabState} */
  state = {};
  /** A reload keeps the history's entry and so this number, while a new link has neither. */
  #visit = history.state?.visit ?? Math.random();
  parameters = parametersOf(location.search);
  #search = location.search;
  /** How Back leaves the replay on show: by an entry that was added for it, or as from any link. */
  #replay = /** @type {"added" | "linked" | undefined} */ (undefined);
  /** The added entry is being left, because its replay was closed. */
  #isGoingBack = false;

  constructor() {
    const { visit, ...state } = objectIn(tryStorage(() => sessionStorage.getItem(KEY)) ?? "");
    if (visit === this.#visit) this.state = state;
    this.#write();
  }

  /** @param {TabState} changes */
  remember(changes) {
    const before = /** @type {Record<string, unknown>} */ (this.state);
    const differs = (/** @type {[string, unknown]} */ [name, value]) =>
      value !== before[name] && JSON.stringify(value) !== JSON.stringify(before[name]);
    if (!Object.entries(changes).some(differs)) return;
    this.state = { ...before, ...changes };
    const text = JSON.stringify({ visit: this.#visit, ...this.state });
    tryStorage(() => sessionStorage.setItem(KEY, text));
  }

  /**
   * Takes a parameter that no longer holds out of the address.
   * @param {string} name
   */
  dropParameter(name) {
    if (!this.parameters.has(name)) return;
    this.parameters.delete(name);
    this.#search = String(this.parameters).replace(/^./, "?$&");
    this.#write();
  }

  /** A reload would open the fragment's replay again. */
  dropFragment() {
    this.#write("");
  }

  /** @param {string} replay */
  reloadWith(replay) {
    if (replay !== location.hash) this.#write(`#replay=${encodeURIComponent(replay)}`);
    location.reload();
  }

  /**
   * Keeps one entry in the history for as long as a replay is on show.
   * @param {boolean} isOnShow
   */
  followReplay(isOnShow) {
    if (isOnShow === Boolean(this.#replay) || this.#isGoingBack) return;
    if (isOnShow && !location.hash) history.pushState({ visit: this.#visit }, "");
    this.#isGoingBack = this.#replay === "added";
    if (this.#isGoingBack) history.back();
    else if (!isOnShow) this.dropFragment();
    this.#replay = isOnShow ? (location.hash ? "linked" : "added") : undefined;
  }

  /**
   * Notes a move through the history, whose entries may have an older address.
   * @returns {boolean} Whether the player made it.
   */
  arrive() {
    const wasGoingBack = this.#isGoingBack;
    this.#isGoingBack = false;
    this.#replay &&= "linked";
    this.#write();
    return !wasGoingBack;
  }

  #write(hash = location.hash) {
    history.replaceState({ visit: this.#visit }, "", location.pathname + this.#search + hash);
  }
}
