/** Has the page follow the game: its colours, its language and its best score. */

import { setText } from "../game/dom.js";

/** @param {import("./site.js").Site} site */
export function dressPage({ game, shell, find, store }) {
  const page = document.documentElement;
  shell.listen("changed", () => {
    setText(find("best"), store.bests.read(game.summary().category)?.length ?? "–");
    const { mode } = game.setup();
    if (page.dataset.mode === mode) return;
    page.dataset.mode = mode;
    const color = getComputedStyle(page).backgroundColor;
    document.querySelector("[name=theme-color]")?.setAttribute("content", color);
  });
}

/** @param {import("./site.js").Site} site */
export function translatePage({ texts, settings, notices, shell }) {
  texts.speak(settings.language);
  texts.translate(document.documentElement);
  texts.translate(shell.root);
  document.title = texts.say("title");
  notices.show();
  shell.refresh();
}
