/** Opens and closes the dialogs that lie over the game, one at a time. */

import { element } from "../../game/dom.js";

export class Sheets {
  #game;
  /** @type {Map<string, () => void>} */
  #fillers = new Map();
  #resumeOnClose = false;

  /** @param {import("../../game/shell.js").Shell} shell */
  constructor({ game, scope }) {
    this.#game = game;
    for (const sheet of document.querySelectorAll("dialog")) {
      addHeader(sheet);
      // A press on the backdrop has the dialog as its target, and lies outside it.
      scope.on(sheet, "click", ({ target, x, y }) => {
        const { left, right, top, bottom } = sheet.getBoundingClientRect();
        const isOutside = target === sheet && (x < left || x > right || y < top || y > bottom);
        if (isOutside || target === sheet.querySelector(".close")) sheet.close();
      });
      scope.on(sheet, "close", () => {
        if (this.current) return;
        // Back can close a replay under the sheet, and leave a person's game on show.
        if (this.#resumeOnClose && game.status === "paused" && game.driver !== "person")
          game.resume();
        this.#resumeOnClose = false;
      });
    }
    for (const button of document.querySelectorAll("[data-opens]")) {
      button.setAttribute("aria-haspopup", "dialog");
      scope.on(button, "click", () => this.open(String(button.getAttribute("data-opens"))));
    }
  }

  get current() {
    return /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  }

  /**
   * @param {string} id
   * @param {() => void} fill Brings the sheet up to date as it opens.
   */
  onOpen(id, fill) {
    this.#fillers.set(id, fill);
  }

  /** @param {string} id */
  open(id) {
    const game = this.#game;
    // A person's game stays paused afterwards, until their hands are back on the keys.
    this.#resumeOnClose ||= game.status === "playing" && game.driver !== "person";
    if (game.status === "playing") game.pause();
    game.lookAway();
    this.current?.close();
    const sheet = /** @type {HTMLDialogElement} */ (document.getElementById(id));
    sheet.showModal();
    sheet.scrollTop = 0;
    this.#fillers.get(id)?.();
  }

  /** Closes the sheet after a choice that put another game on show. */
  leave() {
    this.#resumeOnClose = false;
    this.current?.close();
  }
}

/** @param {HTMLDialogElement} sheet */
function addHeader(sheet) {
  const title = element("h2", { id: `${sheet.id}-title` });
  const message = element("p", { className: "message" });
  const close = element("button", { type: "button", className: "close" });
  title.dataset.text = sheet.dataset.title;
  close.dataset.text = "close";
  message.setAttribute("role", "alert");
  sheet.setAttribute("aria-labelledby", title.id);
  sheet.prepend(element("div", { className: "sheet-top" }, title, message, close));
}
