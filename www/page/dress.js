/** Has the page follow the game: its colours and its language. */

/** @param {import("./site.js").Site} site */
export function dressPage({ game, shell }) {
  const page = document.documentElement;
  shell.listen("changed", () => {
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
  document.documentElement.lang = texts.tag;
  document.title = texts.say("title");
  notices.refresh();
  shell.refresh();
}
