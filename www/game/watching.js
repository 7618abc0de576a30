/** The controls for watching autoplay or a replay: speed, single steps and the scrub bar. */

import { counter, setText } from "./dom.js";

/**
 * @param {import("./shell.js").Shell} shell
 * @returns {() => void} Shows how far a replay has got.
 */
export function showWatching(shell) {
  const { game, find, scope, texts } = shell;
  const [slider, scrub] = ["speed", "scrub"].map((id) => find(id, HTMLInputElement));

  const [scrubRow, showMove] = [find("scrub-row"), counter(find("scrub-at"))];

  scope.on(slider, "input", () => game.configure({ speed: game.speeds()[slider.valueAsNumber] }));
  scope.on(scrub, "input", () => {
    game.pause();
    game.seek(scrub.valueAsNumber);
  });
  shell.onPress("step", () => game.step());
  shell.onPress("close-replay", () => game.stopWatching());
  shell.onPress("race", () => game.startRace(game.save()));
  shell.onPress("play-from-here", () => game.playFromHere());

  shell.listen("changed", () => {
    const [{ speed }, stops] = [game.setup(), game.speeds()];
    slider.max = String(stops.length - 1);
    // A link can ask for any speed. It shows at the next stop up.
    slider.valueAsNumber = stops.findIndex(
      (stop) => stop === speed || stop === "max" || Number(stop) > Number(speed),
    );
    const said =
      typeof speed === "number"
        ? texts.say(speed === 0 ? "speed-steps" : "speed-rate", { rate: speed })
        : texts.say(`speed-${speed}`);
    slider.setAttribute("aria-valuetext", said);
    setText(find("speed-text"), said);
    scrub.max = String(game.replayMoves ?? 0);
    setText(find("scrub-total"), scrub.max);
  });

  return () => {
    if (scrubRow.hidden) return;
    scrub.valueAsNumber = game.moves;
    showMove(game.moves);
  };
}
