/** The result card. It takes the place of the controls, so the final board stays in view. */

import { setText } from "./dom.js";
import { sayMoves, showMedal } from "./words.js";

/** @import { Shell } from "./shell.js" */

/** The last taps and key presses of a game must not land on a button that was not there for them. */
const GUARD_MS = 700;

/** @param {Shell} shell */
export function showCard(shell) {
  const { game, find, scope, texts } = shell;
  const card = find("card");
  let endedAt = -Infinity;

  shell.listen("ended", () => {
    if (game.driver === "person") endedAt = performance.now();
  });
  scope.on(
    card,
    "click",
    (event) => performance.now() - endedAt < GUARD_MS && event.stopPropagation(),
    { capture: true },
  );
  shell.onPress("play-again", () => game.restart());
  shell.onPress("play-yourself", () => {
    game.restart();
    game.setAutoplay(false);
  });
  shell.onPress("watch-again", () => {
    const { replay } = game.record();
    if (replay) game.watch(replay);
  });

  shell.listen("changed", () => {
    if (card.hidden) return;
    const { length, cells, moves, medal, goal, player, outcome } = game.summary();
    showMedal(texts, card, medal);
    setText(find("card-title"), texts.say("card-title", { length }));
    setText(find("card-verdict"), verdict(shell));
    const details = [
      outcome === "stalled" ? texts.say("stalled-detail") : sayMoves(texts, moves),
      texts.say("how-full", { percent: Math.floor((100 * length) / cells) }),
      player === "person" && goal && texts.say(`goal-${goal.medal}`, goal),
    ];
    setText(find("card-detail"), details.filter(Boolean).join(" · "));
    find("play-yourself").hidden = game.driver === "person";
  });
}

/** @param {Shell} shell */
function verdict({ game, texts }) {
  const [race, { player }] = [game.race(), game.summary()];
  if (player !== "person") return texts.say(`no-score-${player}`);
  if (!race?.result) return "";
  // An autoplayer that is still going will fill the board, in more moves than the player has made.
  if (race.moves === null)
    return texts.say(race.result === "won" ? "race-won-early" : "race-lost-early");
  return texts.say(`race-${race.result}`, {
    rival: `${race.length}, ${sayMoves(texts, race.moves)}`,
  });
}
