/** Replays that come from outside: the offer to race or watch one, and Back to leave it. */

import { setText } from "../game/dom.js";
import { refusalOf } from "../game/refusal.js";
import { sayResult, showMedal } from "../game/words.js";
import { holdsReplay } from "./links.js";
import { sayCategory } from "./texts/index.js";

/**
 * @param {import("./site.js").Site} site
 * @returns {(text: string) => boolean} Opens a replay, and says whether it could.
 */
export function receiveReplays({ game, shell, scope, texts, find, notices, tab, sheets }) {
  const offer = find("offer");

  /** @param {string} text */
  function open(text) {
    const refusal = refusalOf(() => game.watch(text));
    if (refusal?.code === "replay-newer") {
      sheets.leave();
      notices.warn(() => notices.explain(refusal), {
        label: "reload",
        run: () => tab.reloadWith(text),
      });
    } else if (refusal) {
      notices.tell(() => notices.explain(refusal));
    } else {
      sheets.leave();
      notices.moveOn();
      // The final board says more than the first.
      game.seek(Infinity);
      offer.hidden = false;
      // Once it has been laid out, so that Space or Enter takes the challenge.
      queueMicrotask(() => find("offer-race").focus({ preventScroll: true }));
    }
    if (text === location.hash && refusal && refusal.code !== "replay-newer") tab.dropFragment();
    return !refusal;
  }

  const openFragment = () => holdsReplay(location.hash) && open(location.hash);
  scope.on(window, "hashchange", openFragment);
  scope.on(window, "popstate", () => {
    if (tab.arrive() && !holdsReplay(location.hash)) game.stopWatching();
  });
  shell.onPress("offer-race", () => game.startRace(game.save()));
  shell.onPress("offer-watch", () => game.resume());
  shell.listen("changed", () => {
    tab.followReplay(game.driver === "replay");
    offer.hidden ||= game.moves !== game.replayMoves;
    shell.root.classList.toggle("offering", !offer.hidden);
    if (offer.hidden) return;
    const summary = game.summary();
    const details = [
      summary.daily && texts.say("daily-of", { date: summary.daily }),
      sayCategory(texts, summary.category),
    ];
    showMedal(texts, offer, summary.medal);
    setText(find("offer-title"), texts.say(`game-of-${summary.player}`));
    setText(
      find("offer-result"),
      `${sayResult(texts, summary)} · ${texts.say(`outcome-${summary.outcome ?? "unfinished"}`)}`,
    );
    setText(find("offer-detail"), details.filter(Boolean).join(" · "));
  });
  openFragment();
  return open;
}
