/** Versioned JSON records in localStorage. What cannot be read is reported and left alone. */

import { say } from "../texts/say.js";
import { notify } from "../ui/notices.js";

/** Other sites on the same origin share the storage. */
const PREFIX = "wasm-snake:";

/**
 * What the browser would not store is kept for this visit.
 * @type {Map<string, string>}
 */
const unstored = new Map();
let failureReported = false;

/**
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    // Blocked or full. Even reading the property throws when it is blocked.
    return undefined;
  }
}

/**
 * One kind of record.
 * @template {object} Value
 */
export class Records {
  #format;
  /**
   * The text that was found unreadable under each key.
   * @type {Map<string, string>}
   */
  #unreadable = new Map();

  /**
   * @param {object} format
   * @param {"settings" | "best" | "game"} format.kind
   * @param {number} format.version
   * @param {(value: Record<string, unknown>) => boolean} format.isValid
   */
  constructor(format) {
    this.#format = format;
  }

  /**
   * @param {string} name
   * @returns {Value | undefined}
   */
  read(name) {
    const text = this.#text(name);
    if (text === undefined || this.#unreadable.get(name) === text) return undefined;
    const { version, ...value } = parse(text);
    if (version === this.#format.version && this.#format.isValid(value)) {
      return /** @type {Value} */ (value);
    }
    this.refuse(name, typeof version === "number" && version > this.#format.version);
    return undefined;
  }

  /** Every readable record, with its name. */
  entries() {
    const start = this.#key("");
    return [...new Set([...(withStorage(Object.keys) ?? []), ...unstored.keys()])]
      .filter((key) => key.startsWith(start))
      .flatMap((key) => {
        const name = key.slice(start.length);
        const value = this.read(name);
        return value ? [{ name, value }] : [];
      });
  }

  /**
   * @param {string} name
   * @param {Value} value
   * @returns {boolean} False if an unreadable record is in the way.
   */
  write(name, value) {
    if (this.#isProtected(name)) return false;
    const text = JSON.stringify({ version: this.#format.version, ...value });
    unstored.set(this.#key(name), text);
    const stored = withStorage((storage) => {
      storage.setItem(this.#key(name), text);
      return unstored.delete(this.#key(name));
    });
    if (!stored && !failureReported) {
      failureReported = true;
      notify(say("storage-failed"));
    }
    return true;
  }

  /** @param {string} name */
  remove(name) {
    if (!this.#isProtected(name)) this.#erase(name);
  }

  /** @param {string} name */
  has(name) {
    return this.#text(name) !== undefined;
  }

  /**
   * Reports a record as unreadable. Only the player can get rid of it.
   * @param {string} name
   * @param {boolean} newer
   */
  refuse(name, newer) {
    const text = this.#text(name);
    if (text === undefined || this.#unreadable.get(name) === text) return;
    this.#unreadable.set(name, text);
    const what = say(`stored-${this.#format.kind}`);
    const erase = { label: say("delete"), run: () => this.#erase(name) };
    notify(say(newer ? "stored-newer" : "stored-corrupt", { what }), erase);
  }

  /** @param {string} name */
  #isProtected(name) {
    return this.has(name) && !this.read(name);
  }

  /** @param {string} name */
  #erase(name) {
    unstored.delete(this.#key(name));
    withStorage((storage) => storage.removeItem(this.#key(name)));
  }

  /** @param {string} name */
  #text(name) {
    const key = this.#key(name);
    return unstored.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? undefined;
  }

  /** @param {string} name */
  #key(name) {
    return `${PREFIX}${this.#format.kind}:${name}`;
  }
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function parse(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
