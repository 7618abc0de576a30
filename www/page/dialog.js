/** The settings dialog: opening and closing it, its fields and its lists. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { element } from "../game/dom.js";
import { translatePage } from "./dress.js";
import { showLinks } from "./sharing.js";
import { sayCategory } from "./texts/index.js";

/** @param {import("./site.js").Site} site */
export function settingsDialog(site) {
  const { game, shell, scope, texts, find, notices, store, settings, keeper } = site;
  for (const [name, values] of Object.entries(SnakeGame.choices())) {
    const options = values.map((value) => new Option(texts.name(value), value));
    document.querySelector(`select[name=${name}]`)?.append(...options);
  }
  const dialog = find("settings", HTMLDialogElement);
  /** The controls that are named after a setting. */
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("input[name], select[name]")
  );
  let resumeOnClose = false;
  let refusedSincePress = false;

  function open() {
    // A person's game stays paused afterwards, until their hands are back on the keys.
    resumeOnClose = game.status === "playing" && game.driver !== "person";
    if (game.status === "playing") game.pause();
    game.lookAway();
    find("dialog-notices").replaceChildren();
    dialog.showModal();
    refresh();
  }

  function refresh() {
    for (const field of fields) {
      const value = Object({ ...game.options(), ...settings.switches, lang: settings.language })[
        field.name
      ];
      if (typeof value === "boolean") field.checked = value;
      else field.value = String(value ?? "");
    }
    if (!dialog.open) return;
    const { board, seed } = game.setup();
    find("board-size", HTMLInputElement).placeholder = board;
    find("seed", HTMLInputElement).placeholder = texts.say("random-seed", { seed });
    showUnfinished();
    const scores = store.bests
      .all()
      .map(({ name: category, length }) =>
        element(
          "li",
          {},
          element("span", {}, sayCategory(texts, category)),
          element("b", {}, String(length)),
        ),
      );
    showList("best-scores", scores);
    showLinks(site);
  }

  function showUnfinished() {
    const others = store.unfinished().filter(({ name }) => name !== keeper.current);
    const items = others.map(({ name, category, length }) => {
      const carryOn = scope.guard(() => {
        resumeOnClose = false;
        if (keeper.open(name)) dialog.close();
      });
      const discard = scope.guard(() => {
        store.games.remove(name);
        showUnfinished();
        find("unfinished-title").focus();
      });
      return element(
        "li",
        {},
        element(
          "span",
          {},
          texts.say("unfinished-game", { setup: sayCategory(texts, category), length }),
        ),
        element("button", { type: "button", onclick: carryOn }, texts.say("continue")),
        element("button", { type: "button", onclick: discard }, texts.say("delete")),
      );
    });
    showList("unfinished", items);
  }

  for (const field of fields) {
    scope.on(field, "change", () => {
      const value = field.type === "checkbox" ? field.checked : field.value.trim() || null;
      const change = { [field.name]: value };
      if (typeof value === "boolean") shell.flip(change);
      else if (field.name === "lang") settings.speak(value);
      else refusedSincePress = !notices.attempt(() => game.configure(change));
      if (!refusedSincePress && field.name !== "seed") settings.remember(change);
      translatePage(site);
      refresh();
    });
  }
  scope.on(find("open-settings"), "click", open);
  scope.on(find("share"), "click", () => {
    open();
    find("sharing", HTMLDetailsElement).open = true;
    find("sharing").scrollIntoView();
  });
  // Pressing Close submits a field that was being typed in, and its refusal must be seen.
  scope.on(dialog, "pointerdown", () => {
    refusedSincePress = false;
  });
  scope.on(
    find("close-settings"),
    "click",
    ({ detail }) => (detail > 0 && refusedSincePress) || dialog.close(),
  );
  scope.on(dialog, "close", () => {
    if (resumeOnClose && game.status === "paused" && game.driver !== "person") game.resume();
  });
  find("vibration").hidden = !("vibrate" in navigator);
  refresh();

  /**
   * @param {string} id
   * @param {HTMLElement[]} items
   */
  function showList(id, items) {
    find(id).replaceChildren(
      ...(items.length > 0 ? items : [element("li", {}, texts.say("none-yet"))]),
    );
  }
}
