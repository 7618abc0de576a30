/** The line by the board that says what kind of game this is, and the Undo button. */

import { setText } from "./dom.js";

/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function showCaption(shell) {
  const { game, find } = shell;
  shell.onPress("undo", () => game.undo());
  shell.listen("changed", () => {
    setText(find("note"), notes(shell).filter(Boolean).join(" · "));
    find("assured").hidden = !game.assured;
    find("undo").hidden = !game.canUndo;
    shell.root.classList.toggle("can-undo", game.canUndo);
  });
}

/** @param {Shell} shell */
function notes({ game, texts }) {
  const [summary, race] = [game.summary(), game.race()];
  const { player, daily } = summary;
  if (game.driver === "replay")
    return [texts.say(`game-of-${player}`), texts.say("card-title", { length: summary.length })];
  const { planner } = game.setup();
  if (game.driver === "autoplay")
    return [typeof planner === "string" && planner, player !== "person" && texts.say("no-score")];
  // A phone has room for one short note beside the pad.
  if (player !== "person")
    return [texts.say(player === "practice" ? "no-score-practice" : "no-score")];
  if (!race) return [daily && texts.say("daily-of", { date: daily })];
  if (race.lead === null) return [texts.say("race-catching-up")];
  const standing = race.lead === 0 ? "level" : race.lead > 0 ? "ahead" : "behind";
  return [texts.say(`race-${standing}`, { lead: Math.abs(race.lead) })];
}
