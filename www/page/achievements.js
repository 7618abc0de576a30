/** Best scores and the daily streak, beside the board and on the result card. */

import { setText } from "../game/dom.js";
import { streak } from "./store/dailies.js";

/** @import { Site } from "./site.js" */

/** @param {Site} site */
export function showAchievements(site) {
  const { game, shell, texts, find, store, keeper } = site;
  let hasAsked = false;

  shell.listen("changed", () => {
    const { category, length, player, daily } = game.summary();
    const best = store.bests.read(category);
    setText(find("best"), best?.length ?? "–");
    // Until there is a score, nothing else tells a newcomer that there is more than this board.
    const hasExplored = best || store.settings.all().some((chosen) => "mode" in chosen);
    const isBusy = game.moves || game.canUndo || find("note").textContent;
    find("hint").hidden = Boolean(hasExplored || isBusy || game.setup().mode === "classic");
    if (shell.view !== "result") return;
    const isBest = player === "person" && best?.length === length && best.game === keeper.current;
    const news = [isBest && texts.say("new-best"), daily && sayDaily(site, daily)];
    setText(find("card-news"), news.filter(Boolean).join(" "));
    find("card").classList.toggle("best", isBest);
  });

  // Firefox asks the player, so this waits for the end of a game. It is absent on plain HTTP.
  shell.listen("recorded", ({ record }) => {
    if (hasAsked || !record.scores || record.standing !== "finished") return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

/**
 * The day's best and the streak, as far as there are any.
 * @param {Pick<Site, "texts" | "store">} site
 * @param {string} date
 */
export function sayDaily({ texts, store }, date) {
  const [day, days] = [store.days.read(date), streak(store.days)];
  const parts = [
    day && texts.say("day-best", { length: day.length }),
    days > 0 && texts.say("streak", { days }),
  ];
  return parts.filter(Boolean).join(" · ");
}
