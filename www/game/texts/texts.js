/** @typedef {keyof typeof LANGUAGE_TAGS} Language */

export const LANGUAGE_TAGS = { en: "en", zh: "zh-Hans" };

/**
 * The language that a tag such as `zh-CN` belongs to, if the game has it.
 * @param {string} tag
 */
export function languageOf(tag) {
  const [primary] = tag.normalize("NFKC").trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGE_TAGS, primary) ? /** @type {Language} */ (primary) : undefined;
}

/**
 * Texts in the player's language.
 * @template {string} Key
 */
export class Texts {
  /** @type {Record<Language, Record<string, string>>} */
  #tables;
  /** @type {Language} */
  #language = "en";

  /** @param {Record<Language, Record<Key, string>>} tables */
  constructor(tables) {
    this.#tables = tables;
  }

  /**
   * Takes up the language of `tag`, or else the browser's.
   * @param {string | null} tag
   */
  speak(tag) {
    this.#language = [tag ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
  }

  /**
   * Fills in the texts and labels that the markup in `root` names.
   * @param {HTMLElement} root
   */
  translate(root) {
    for (const node of root.querySelectorAll("[data-text]")) {
      node.textContent = this.name(node.getAttribute("data-text") ?? "");
    }
    for (const node of root.querySelectorAll("[data-label]")) {
      node.setAttribute("aria-label", this.name(node.getAttribute("data-label") ?? ""));
    }
  }

  /**
   * @param {Key} key
   * @param {Record<string, string | number>} [values]
   */
  say(key, values = {}) {
    return this.name(key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /**
   * The text for a name that the game reports, if there is one.
   * @param {string} name
   */
  name(name, otherwise = name) {
    const table = this.#tables[this.#language];
    return Object.hasOwn(table, name) ? table[name] : otherwise;
  }

  /** The language's tag, for a `lang` attribute. */
  get tag() {
    return LANGUAGE_TAGS[this.#language];
  }

  /** @param {number} time */
  date(time) {
    return new Date(time).toLocaleString(this.#language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  }

  /** @param {number} number */
  number(number) {
    return number.toLocaleString(this.#language);
  }
}
