/** Messages. They lie over the page, so they move nothing, and they go when they stop being true. */

import { element } from "../game/dom.js";
import { refusalOf } from "../game/refusal.js";

/** @typedef {Pick<import("../../pkg/wasm_snake.js").SnakeError, "code" | "details">} Refusal */
/** @typedef {{ label: "delete" | "reload", run: () => void }} Action */

export class Notices {
  #texts;
  #scope;
  /**
   * Texts are functions, so that they follow a change of language.
   * @type {{ text: () => string, lasts?: boolean, action?: Action }[]}
   */
  #shown = [];

  /**
   * @param {import("./texts/index.js").PageTexts} texts
   * @param {import("../game/scope.js").Scope} scope
   */
  constructor(texts, scope) {
    this.#texts = texts;
    this.#scope = scope;
    // What a sheet says is about the last thing done in it.
    const clear = () => {
      for (const message of document.querySelectorAll("dialog .message")) message.replaceChildren();
    };
    for (const type of /** @type {const} */ (["click", "input", "submit", "close"])) {
      scope.on(document, type, clear, { capture: true });
    }
  }

  /**
   * Answers what the player has just done: in the open sheet, or else over the board.
   * @param {() => string} text
   */
  tell(text) {
    const message = document.querySelector("dialog[open] .message");
    if (message) message.textContent = text();
    else if (this.#shown.every((old) => old.text() !== text()))
      this.#show([...this.#shown, { text }]);
  }

  /**
   * Says what stays true until the player deals with it.
   * @param {() => string} text
   * @param {Action} [action]
   */
  warn(text, action) {
    this.#show([...this.#shown, { text, action, lasts: true }]);
  }

  /** Drops the answers, now that the player has gone on to something else. */
  moveOn() {
    if (this.#shown.some(({ lasts }) => !lasts))
      this.#show(this.#shown.filter(({ lasts }) => lasts));
  }

  /** @param {Refusal} refusal */
  explain({ code, details }) {
    const noun = this.#texts.name(
      `noun-${details.setting}`,
      this.#texts.name(details.setting ?? ""),
    );
    const setting = noun.toLowerCase();
    return this.#texts.say(code, { ...details, setting });
  }

  /**
   * Runs `command`, and tells the cause if the game refuses its input.
   * @param {() => unknown} command
   * @returns {boolean} Whether it was accepted.
   */
  attempt(command) {
    const refusal = refusalOf(command);
    if (refusal) this.tell(() => this.explain(refusal));
    return !refusal;
  }

  refresh() {
    this.#show(this.#shown);
  }

  /** @param {{ text: () => string, lasts?: boolean, action?: Action }[]} notices */
  #show(notices) {
    this.#shown = notices;
    const items = notices.map((notice) => {
      const dismiss = { label: /** @type {const} */ ("dismiss"), run() {} };
      const buttons = [notice.action ?? [], dismiss].flat().map(({ label, run }) => {
        const onclick = this.#scope.guard(() => {
          this.#show(this.#shown.filter((other) => other !== notice));
          run();
        });
        return element("button", { type: "button", onclick }, this.#texts.say(label));
      });
      return element("div", { className: "notice" }, element("p", {}, notice.text()), ...buttons);
    });
    document.getElementById("notices")?.replaceChildren(...items);
  }
}
