/** The settings of a visit: the link's, over those of this tab, over the stored ones. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { refusalOf } from "../game/refusal.js";
import { DEFAULT_SWITCHES } from "../game/shell.js";
import { LANGUAGE_TAGS, languageOf } from "../game/texts/texts.js";
import { settingNames } from "./links.js";

/** @import { Options, SettingName } from "../../pkg/wasm_snake.js" */
/** @import { Shell, Switches } from "../game/shell.js" */
/** @import { Refusal } from "./notices.js" */

const NAME = "all";
/** A link with a seed promises the same start to everyone, whatever rules they have chosen. */
const RULES_OF_A_SEED = { edges: null, obstacles: null, foods: null };

export class Settings {
  #store;
  #tab;
  /** @type {Switches} */
  switches = { ...DEFAULT_SWITCHES };
  /** @type {string | null} */
  language = null;
  /** @type {Options} */
  #linked = {};

  /**
   * @param {import("./store/store.js").Store} store
   * @param {import("./tab.js").Tab} tab
   * @param {(refusal: Refusal) => void} ignore Told of each value in the link that was bad.
   */
  constructor(store, tab, ignore) {
    this.#store = store;
    this.#tab = tab;
    this.readPreferences();
    const lang = tab.parameters.get("lang");
    if (lang !== null && !languageOf(lang)) {
      const allowed = Object.keys(LANGUAGE_TAGS).join(", ");
      ignore({
        code: "bad-value",
        details: { setting: "lang", value: lang.slice(0, 40), allowed },
      });
    }

    for (const name of settingNames().filter((name) => tab.parameters.has(name))) {
      const value = tab.parameters.get(name);
      const refusal = refusalOf(() => SnakeGame.check({ ...this.#linked, [name]: value }));
      if (refusal) ignore(refusal);
      else Object.assign(this.#linked, { [name]: value });
    }
    this.options = this.under(this.#linked, tab.state.options);
  }

  /**
   * A link's options, with the player's own for the rest as far as they suit those.
   * @param {Options} linked
   * @param {Options} [ofTab]
   * @returns {Options}
   */
  under(linked, ofTab) {
    /** @type {Record<string, unknown>} */
    const own = { ...this.stored(), ...(linked.seed && RULES_OF_A_SEED), ...ofTab };
    /** @type {Record<string, unknown>} */
    const options = {};
    for (const name of settingNames().filter((name) => !(name in linked) && name !== "daily")) {
      const refusal = refusalOf(() =>
        SnakeGame.check({ ...options, [name]: own[name], ...linked }),
      );
      options[name] = refusal ? null : (own[name] ?? null);
      // A stored choice that merely does not suit this game is no fault, and gets no message.
      if (refusal?.code === "bad-value" && refusal.details.setting === name)
        this.#store.settings.refuse(NAME, "corrupt");
    }
    return { ...options, ...linked };
  }

  stored() {
    return this.#store.settings.read(NAME) ?? {};
  }

  /** Takes up the stored switches and language. */
  readPreferences() {
    const stored = this.stored();
    for (const [name, value] of Object.entries(stored)) {
      if (name in this.switches && value !== null) Object.assign(this.switches, { [name]: value });
    }
    const tags = [this.#tab.parameters.get("lang"), stored.lang];
    this.language = tags.map((tag) => languageOf(String(tag))).find(Boolean) ?? null;
  }

  /**
   * `options` with the chosen planner, if that can play them. It must not keep a person off a board.
   * @param {Options} options
   * @returns {Options}
   */
  withPlanner(options) {
    const chosen = this.#tab.parameters.get("planner") ?? this.stored().planner;
    const wanted = /** @type {Options} */ ({ planner: chosen ?? null, ...options });
    return refusalOf(() => SnakeGame.check(wanted)) ? { planner: null, ...options } : wanted;
  }

  /**
   * Has later visits open on the same kind of game. A remembered seed would make them all the same.
   * @param {import("../../pkg/wasm_snake.js").Chosen} chosen
   */
  rememberGame({ seed, daily, planner, speed, ...kind }) {
    this.remember(kind);
  }

  /**
   * Keeps the tab and its address in step with the game, so that a reload opens what is on show.
   * @param {Shell} shell
   */
  follow(shell) {
    const opened = shell.game.options();
    const linked = /** @type {SettingName[]} */ (Object.keys(this.#linked));
    shell.listen("changed", () => {
      if (shell.game.driver === "replay") return;
      const now = shell.game.options();
      const { daily, ...options } = now;
      this.#tab.remember({ options });
      for (const name of linked) if (now[name] !== opened[name]) this.#tab.dropParameter(name);
    });
  }

  /** @param {Partial<Switches>} changes */
  flip(changes) {
    Object.assign(this.switches, changes);
    this.remember(changes);
  }

  /** @param {string | null} language */
  speak(language) {
    this.language = language;
    this.#tab.dropParameter("lang");
    this.remember({ lang: language });
  }

  /**
   * Stores the player's choices for later visits.
   * @param {object} choices
   */
  remember(choices) {
    this.#store.settings.write(NAME, { ...this.stored(), ...choices });
  }
}
