/** The settings dialog: opening and closing it, its fields and its lists. */

import { guarded, on } from "../guard.js";
import { bestScores } from "../store/scores.js";
import { say, saySetup } from "../texts/say.js";
import { byId, element } from "./dom.js";
import { showLinks } from "./sharing.js";

/** @import { Session } from "../session.js" */
/** @import { Values } from "../store/settings.js" */

/** @param {Session} session */
export function settingsDialog(session) {
  const { game, settings } = session;
  const dialog = byId("settings", HTMLDialogElement);
  /** The controls that are named after a setting. */
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("input[name], select[name]")
  );
  let resumeOnClose = false;
  let refusedSincePress = false;

  function open() {
    // A person's game stays paused afterwards, until their hands are back on the keys.
    resumeOnClose = game.status === "playing" && (game.autoplay || session.watching);
    if (game.status === "playing") game.pause();
    game.lookAway();
    byId("dialog-notices").replaceChildren();
    dialog.showModal();
    refresh();
  }

  function refresh() {
    for (const field of fields) {
      const value = settings.values[/** @type {keyof Values} */ (field.name)];
      if (typeof value === "boolean") field.checked = value;
      else field.value = String(value ?? defaultOf(field));
    }
    if (!dialog.open) return;
    const { board, seed } = game.setup();
    byId("board-size", HTMLInputElement).placeholder = board;
    byId("seed", HTMLInputElement).placeholder = say("random-seed", { seed });
    showUnfinished();
    const scores = bestScores().map(({ category, length }) =>
      element("li", {}, element("span", {}, saySetup(category)), element("b", {}, String(length))),
    );
    showList("best-scores", scores);
    showLinks(game);
  }

  function showUnfinished() {
    const { current } = session.saves;
    const others = session.saves.list().filter(({ name }) => name !== current);
    const items = others.map(({ name, category, length }) => {
      const carryOn = guarded(() => {
        resumeOnClose = false;
        if (session.continueSaved(name, category)) dialog.close();
      });
      const discard = guarded(() => {
        session.saves.discard(name);
        showUnfinished();
        byId("unfinished-title").focus();
      });
      return element(
        "li",
        {},
        element("span", {}, say("unfinished-game", { setup: saySetup(category), length })),
        element("button", { type: "button", onclick: carryOn }, say("continue")),
        element("button", { type: "button", onclick: discard }, say("delete")),
      );
    });
    showList("unfinished", items);
  }

  for (const field of fields) {
    on(field, "change", () => {
      const value = field.type === "checkbox" ? field.checked : field.value.trim() || null;
      refusedSincePress = !session.choose({ [field.name]: value });
      refresh();
    });
  }
  on(byId("open-settings"), "click", open);
  on(byId("share"), "click", () => {
    open();
    byId("sharing", HTMLDetailsElement).open = true;
    byId("sharing").scrollIntoView();
  });
  // Pressing Close submits a field that was being typed in, and its refusal must be seen.
  on(dialog, "pointerdown", () => {
    refusedSincePress = false;
  });
  on(
    byId("close-settings"),
    "click",
    ({ detail }) => (detail > 0 && refusedSincePress) || dialog.close(),
  );
  on(dialog, "close", () => {
    if (resumeOnClose && game.status === "paused" && (game.autoplay || session.watching))
      game.resume();
  });
  byId("vibration").hidden = !("vibrate" in navigator);
  refresh();
}

/**
 * A list's first option is its default. A text field shows its default as a placeholder.
 * @param {HTMLElement} field
 */
function defaultOf(field) {
  return field instanceof HTMLSelectElement ? field.options[0].value : "";
}

/**
 * @param {string} id
 * @param {HTMLElement[]} items
 */
function showList(id, items) {
  byId(id).replaceChildren(...(items.length > 0 ? items : [element("li", {}, say("none-yet"))]));
}
