/** The controls for watching autoplay or a replay: speed, single steps and the scrub bar. */

import { on } from "../guard.js";
import { say } from "../texts/say.js";
import { byId, setText } from "./dom.js";

/** @import { Setup } from "../../pkg/wasm_snake.js" */
/** @import { State } from "../state.js" */

/**
 * The slider's stops, in moves a second.
 * @type {Setup["speed"][]}
 */
const SPEEDS = [0, 1, 2, 4, 8, "original", 32, 64, 128, 256, 1000, 4000, "max"];

/**
 * @param {import("../session.js").Session} session
 * @param {import("../commands.js").Commands} commands
 * @returns {(state: State, news: boolean) => void}
 */
export function watchingControls(session, commands) {
  const { game } = session;
  const slider = byId("speed", HTMLInputElement);
  const scrub = byId("scrub", HTMLInputElement);
  slider.max = String(SPEEDS.length - 1);

  on(slider, "input", () => {
    const speed = SPEEDS[slider.valueAsNumber];
    // A remembered standstill would look like a fault on the next visit.
    if (session.watching || speed === 0) game.configure({ speed });
    else session.choose({ speed });
  });
  on(scrub, "input", () => {
    game.pause();
    game.seek(scrub.valueAsNumber);
  });
  on(byId("step"), "click", commands.step);
  on(byId("close-replay"), "click", () => session.stopWatching());
  on(byId("play-seed"), "click", () => session.playSeed());

  return ({ setup: { speed }, moves, replayMoves }, news) => {
    if (news) {
      slider.valueAsNumber = stopOf(speed);
      slider.setAttribute("aria-valuetext", saySpeed(speed));
      setText(byId("speed-text"), saySpeed(speed));
      scrub.max = String(replayMoves ?? 0);
    }
    if (replayMoves !== undefined) scrub.valueAsNumber = moves;
  };
}

/**
 * A link can ask for any speed. It shows at the next stop up.
 * @param {Setup["speed"]} speed
 */
function stopOf(speed) {
  return SPEEDS.findIndex(
    (stop) => stop === speed || stop === "max" || Number(stop) > Number(speed),
  );
}

/** @param {Setup["speed"]} speed */
function saySpeed(speed) {
  if (speed === 0) return say("speed-steps");
  return typeof speed === "number" ? say("speed-rate", { rate: speed }) : say(`speed-${speed}`);
}
