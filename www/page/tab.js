/** What this tab remembers through a reload, in its history and its address. */

import { parametersOf } from "./links.js";

/** @import { Options } from "../../pkg/wasm_snake.js" */
/** @typedef {{ savedGame?: string, options?: Options, rival?: string | null }} TabState */

export class Tab {
  /** @type {TabState} */
  state = { ...history.state };
  parameters = parametersOf(location.search);
  #search = location.search;
  /** How Back leaves the replay on show: by an entry that was added for it, or as from any link. */
  #replay = /** @type {"added" | "linked" | undefined} */ (undefined);
  /** The added entry is being left, because its replay was closed. */
  #isGoingBack = false;

  /** @param {TabState} changes */
  remember(changes) {
    const before = /** @type {Record<string, unknown>} */ (this.state);
    this.state = { ...before, ...changes };
    const differs = (/** @type {[string, unknown]} */ [name, value]) =>
      value !== before[name] && JSON.stringify(value) !== JSON.stringify(before[name]);
    // Safari limits how often the history may be written.
    if (Object.entries(changes).some(differs)) this.#write();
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
    if (isOnShow && !location.hash) history.pushState(this.state, "");
    this.#isGoingBack = this.#replay === "added";
    if (this.#isGoingBack) history.back();
    else if (!isOnShow) this.dropFragment();
    this.#replay = isOnShow ? (location.hash ? "linked" : "added") : undefined;
  }

  /**
   * Notes a move through the history, whose entries may hold an older state.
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
    history.replaceState(this.state, "", location.pathname + this.#search + hash);
  }
}
