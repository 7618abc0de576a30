/** Texts in the player's language. */

import { en } from "./en.js";
import { zh } from "./zh.js";

/** @import { Setup, SnakeError } from "../../pkg/wasm_snake.js" */
/** @typedef {keyof typeof en} TextKey */
/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGES = { en: { texts: en, tag: "en" }, zh: { texts: zh, tag: "zh-Hans" } };

let texts = en;

/**
 * The language that a tag such as `zh-CN` belongs to, if the game has it.
 * @param {string} tag
 */
export function languageOf(tag) {
  const [primary] = tag.normalize("NFKC").trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, primary) ? /** @type {Language} */ (primary) : undefined;
}

/**
 * Puts the page into the language of `tag`, or else into the browser's.
 * @param {string | null} tag
 */
export function speak(tag) {
  const language = [tag ?? "", ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
  texts = LANGUAGES[language].texts;
  document.documentElement.lang = LANGUAGES[language].tag;
  document.title = texts.title;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(/** @type {TextKey} */ (node.getAttribute("data-text")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(/** @type {TextKey} */ (node.getAttribute("data-label"))));
  }
}

/**
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return texts[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Pick<Setup, "mode" | "board" | "pace">} setup */
export function saySetup({ mode, board, pace }) {
  return `${say(mode)} · ${board.replace("x", "×")} · ${say(pace)}`;
}

/** @param {number} number */
export function sayNumber(number) {
  return number.toLocaleString(document.documentElement.lang);
}

/**
 * @param {SnakeError["code"]} code
 * @param {SnakeError["details"]} details
 */
export function sayRefusal(code, details) {
  const setting = /** @type {TextKey} */ (details.setting);
  return say(code, { ...details, setting: texts[setting]?.toLowerCase() ?? setting });
}
