import { parse } from "./formats.js";

/** @import { Format } from "./formats.js" */
/** @typedef {{ kind: Format["kind"], cause: "newer" | "corrupt", erase: () => void }} Unreadable */

/**
 * One kind of record. What cannot be read is reported, and only the player can get rid of it.
 * @template {object} Value
 */
export class Records {
  #storage;
  #report;
  #prefix;
  /** @type {Map<string, string>} */
  #unreadable = new Map();
  /** @type {{ name: string, text: string, record: ReturnType<typeof parse> } | undefined} */
  #last;

  /**
   * @param {import("./storage.js").Storage} storage
   * @param {Format} format
   * @param {(unreadable: Unreadable) => void} report
   * @param {string} prefix
   */
  constructor(storage, format, report, prefix = format.kind) {
    this.#storage = storage;
    this.format = format;
    this.#report = report;
    this.#prefix = prefix;
  }

  /**
   * @param {string} name
   * @returns {Value | undefined}
   */
  read(name) {
    const text = this.#storage.get(this.key(name));
    if (text === undefined || this.#unreadable.get(name) === text) return undefined;
    // The game on the board is read several times for each save, and may be megabytes long.
    if (this.#last?.name !== name || this.#last.text !== text)
      this.#last = { name, text, record: parse(this.format, name, text) };
    const { record } = this.#last;
    if (typeof record !== "string") return /** @type {Value} */ (record);
    this.refuse(name, record);
    return undefined;
  }

  /** Every readable record, with its name. */
  all() {
    const keys = this.#storage.keys().filter((key) => key.startsWith(this.key("")));
    return keys.flatMap((key) => {
      const name = key.slice(this.key("").length);
      const value = this.read(name);
      return value ? [{ ...value, name }] : [];
    });
  }

  /**
   * @param {string} name
   * @param {Value} value
   * @returns {boolean} False if an unreadable record is in the way.
   */
  write(name, value) {
    if (this.has(name) && !this.read(name)) return false;
    const version = this.format.upgrades.length + 1;
    this.#storage.set(this.key(name), JSON.stringify({ version, ...value, name: undefined }));
    return true;
  }

  /** @param {string} name */
  remove(name) {
    if (this.read(name)) this.#storage.remove(this.key(name));
  }

  /** @param {string} name */
  has(name) {
    return this.#storage.get(this.key(name)) !== undefined;
  }

  /**
   * A name that has no record yet.
   * @param {string} wanted
   */
  freeName(wanted) {
    let name = wanted;
    for (let time = Date.now(); this.has(name); time++) name = `${wanted}:${time}`;
    return name;
  }

  /**
   * @param {string} name
   * @param {Unreadable["cause"]} cause
   */
  refuse(name, cause) {
    const text = this.#storage.get(this.key(name));
    if (text === undefined || this.#unreadable.get(name) === text) return;
    this.#unreadable.set(name, text);
    const erase = () => this.#storage.remove(this.key(name));
    this.#report({ kind: this.format.kind, cause, erase });
  }

  /** @param {string} name */
  key(name) {
    return `${this.#prefix}:${name}`;
  }
}
