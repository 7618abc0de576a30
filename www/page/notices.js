/** Messages that stay until they are dismissed, and block nothing. */

import { element } from "../game/dom.js";
import { refusalOf } from "./refusal.js";

/** @typedef {Pick<import("../../pkg/wasm_snake.js").SnakeError, "code" | "details">} Refusal */
/** @typedef {{ label: () => string, run: () => void }} Action */

export class Notices {
  #texts;
  /** @type {{ text: () => string, action?: Action }[]} */
  #shown = [];

  /** @param {import("./texts/index.js").PageTexts} texts */
  constructor(texts) {
    this.#texts = texts;
  }

  /**
   * @param {() => string} text
   * @param {Action} [action] Something to do about it.
   */
  add(text, action) {
    if (document.querySelector("dialog[open]")) this.#shown = [];
    if (action || this.#shown.every((old) => old.text() !== text()))
      this.#shown.push({ text, action });
    this.show();
  }

  /** @param {Refusal} refusal */
  explain({ code, details }) {
    return this.#texts.say(code, {
      ...details,
      setting: this.#texts.name(details.setting)?.toLowerCase(),
    });
  }

  /**
   * Runs `command`, and shows the cause if the game refuses its input.
   * @param {() => unknown} command
   */
  attempt(command) {
    const refusal = refusalOf(command);
    if (refusal) this.add(() => this.explain(refusal));
    return !refusal;
  }

  show() {
    const dismiss = { label: () => this.#texts.say("dismiss"), run() {} };
    const list =
      document.querySelector("dialog[open] #dialog-notices") ?? document.getElementById("notices");
    const items = this.#shown.map((notice) => {
      const buttons = [notice.action ?? [], dismiss].flat().map(({ label, run }) => {
        const onclick = () => {
          this.#shown = this.#shown.filter((other) => other !== notice);
          run();
          this.show();
        };
        return element("button", { type: "button", onclick }, label());
      });
      return element("div", { className: "notice" }, element("p", {}, notice.text()), ...buttons);
    });
    list?.replaceChildren(...items);
  }
}
