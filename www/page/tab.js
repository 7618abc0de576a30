/** What this tab remembers through a reload, in its history entry and its address. */

/** @import { Options } from "../../pkg/wasm_snake.js" */
/** @typedef {{ savedGame?: string, options?: Options }} TabState */

export class Tab {
  /** @type {TabState} */
  state = history.state ?? {};
  /** The link's parameters, under names as they should have been typed. */
  parameters = new URLSearchParams(
    [...new URLSearchParams(location.search)].map(([name, value]) => [
      name.trim().toLowerCase(),
      value,
    ]),
  );
  #search = location.search;

  /** @param {TabState} changes */
  remember(changes) {
    this.state = { ...this.state, ...changes };
    this.#write(location.hash);
  }

  /**
   * Takes a parameter that no longer holds out of the address.
   * @param {string} name
   */
  dropParameter(name) {
    this.parameters.delete(name);
    this.#search = String(this.parameters).replace(/^./, "?$&");
    this.#write(location.hash);
  }

  /** A reload would open the fragment's replay again. */
  dropFragment() {
    this.#write("");
  }

  /** @param {string} hash */
  #write(hash) {
    const address = location.pathname + this.#search + hash;
    const now = [history.state, location.pathname + location.search + location.hash];
    // Safari limits how often this may be called.
    if (JSON.stringify([this.state, address]) !== JSON.stringify(now))
      history.replaceState(this.state, "", address);
  }
}
