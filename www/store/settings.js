/** The settings in force: the defaults, under the stored ones, under those of the URL. */

import { asRefusal } from "../refusal.js";
import { LANGUAGES, languageOf, say, sayRefusal, speak } from "../texts/say.js";
import { notify } from "../ui/notices.js";
import { Records } from "./records.js";

/** @import { Options, SnakeError, SnakeGame } from "../../pkg/wasm_snake.js" */
/**
 * @typedef {Required<Pick<Options, "mode" | "board" | "pace" | "seed" | "planner" | "speed">> & {
 *   lang: string | null, showPlan: boolean, muted: boolean, music: boolean, vibration: boolean
 * }} Values
 */

/** The language comes first, for messages about the rest, and the planner after its board. */
const PARAMETERS = ["lang", "mode", "board", "pace", "seed", "planner", "speed"];
const SWITCHES = { showPlan: false, muted: false, music: false, vibration: true };
const NAME = "all";

/** @type {Records<Partial<Values>>} */
const records = new Records({
  kind: "settings",
  version: 1,
  isValid: (stored) =>
    Object.keys(SWITCHES).every((name) => typeof (stored[name] ?? false) === "boolean"),
});

/** The URL's parameters, under names as they should have been typed. */
export function urlParameters() {
  const typed = [...new URLSearchParams(location.search)];
  return new URLSearchParams(typed.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export class Settings {
  #game;
  /** `null` stands for the game's own default. */
  values = /** @type {Values} */ ({
    ...Object.fromEntries(PARAMETERS.map((name) => [name, null])),
    ...SWITCHES,
  });

  /** @param {SnakeGame} game */
  constructor(game) {
    this.#game = game;
    const stored = /** @type {Record<string, unknown>} */ (records.read(NAME) ?? {});
    const url = urlParameters();
    for (const name of [...PARAMETERS, ...Object.keys(SWITCHES)]) {
      const linked = PARAMETERS.includes(name) ? url.get(name) : null;
      if (linked !== null && this.#offer({ [name]: linked }, false)) continue;
      if (name in stored) this.#offer({ [name]: stored[name] }, true);
    }
  }

  /**
   * Applies the player's choice and remembers it, in place of any that the URL made.
   * @param {Partial<Values>} changes
   * @throws {SnakeError} Nothing changes then.
   */
  choose(changes) {
    this.#apply(changes);
    // A remembered seed would make every game the same, so it lives in the URL alone.
    const { seed, ...lasting } = changes;
    if (lasting.board) lasting.board = this.values.board;
    setUrl({ ...Object.fromEntries(Object.keys(lasting).map((name) => [name, null])), seed });
    if (Object.keys(lasting).length > 0) records.write(NAME, { ...records.read(NAME), ...lasting });
  }

  /**
   * Applies settings for this visit only, as a link would.
   * @param {Partial<Values>} changes
   * @throws {SnakeError} Nothing changes then.
   */
  visit(changes) {
    this.#apply(changes);
    setUrl(changes);
  }

  /**
   * @param {Partial<Values>} change
   * @param {boolean} stored
   * @returns {boolean} Whether it was accepted.
   */
  #offer(change, stored) {
    try {
      this.#apply(change);
      return true;
    } catch (error) {
      const { code, details } = asRefusal(error);
      if (stored && code === "bad-value") records.refuse(NAME, false);
      else notify(say("ignored", { refusal: sayRefusal(code, details) }));
      return false;
    }
  }

  /** @param {Partial<Values>} changes */
  #apply(changes) {
    const { lang, muted, music, vibration, ...options } = changes;
    const language = lang === undefined || lang === null ? lang : checkedLanguage(String(lang));
    this.#game.configure(options);
    Object.assign(this.values, changes);
    // The game has tidied what was typed.
    const setup = this.#game.setup();
    for (const name of /** @type {const} */ (["mode", "board", "pace", "seed", "planner"])) {
      if (name in changes && changes[name] !== null)
        Object.assign(this.values, { [name]: setup[name] });
    }
    if (language !== undefined) {
      this.values.lang = language;
      speak(language);
    }
  }
}

/** @param {string} value */
function checkedLanguage(value) {
  const language = languageOf(value);
  if (language) return language;
  const details = {
    setting: "lang",
    value: value.slice(0, 40),
    allowed: Object.keys(LANGUAGES).join(", "),
  };
  throw Object.assign(new Error(say("bad-value", details)), {
    name: "SnakeError",
    code: "bad-value",
    details,
  });
}

/**
 * Keeps the URL in step, so that a reload opens what is on the screen.
 * @param {Record<string, unknown>} changes
 */
function setUrl(changes) {
  const parameters = urlParameters();
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) parameters.delete(name);
    else if (value !== undefined) parameters.set(name, String(value));
  }
  if (String(parameters) === String(urlParameters())) return;
  history.replaceState(
    history.state,
    "",
    Object.assign(new URL(location.href), { search: parameters }),
  );
}
