/** Texts in localStorage. What the browser will not store is kept for the visit. */

/** Other sites on the same origin share the storage. */
export const PREFIX = "wasm-snake:";

/**
 * @template Result
 * @param {() => Result} use
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    // Blocked or full. Even reading the property throws when it is blocked.
    return undefined;
  }
}

export class Storage {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  /** Called when a text does not fit. Says whether it has removed something. */
  makeRoom = () => false;
  onFailure = () => {};

  keys() {
    const stored = (tryStorage(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(PREFIX),
    );
    return [
      ...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]),
    ];
  }

  /** @param {string} key */
  get(key) {
    return (
      this.#unstored.get(key) ?? tryStorage(() => localStorage.getItem(PREFIX + key)) ?? undefined
    );
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    this.#unstored.set(key, text);
    const store = () => {
      localStorage.setItem(PREFIX + key, text);
      return this.#unstored.delete(key);
    };
    while (!tryStorage(store)) if (!this.makeRoom()) return this.onFailure();
  }

  /** @param {string} key */
  remove(key) {
    this.#unstored.delete(key);
    tryStorage(() => localStorage.removeItem(PREFIX + key));
  }

  /**
   * Whether the text under `key` takes up room in the browser.
   * @param {string} key
   */
  isStored(key) {
    return !this.#unstored.has(key);
  }
}
