/** The controls for watching autoplay or a replay: speed, single steps and the scrub bar. */

import { on } from "../guard.js";
import { say } from "../texts/say.js";
import { byId, setText } from "./dom.js";

/** @import { Setup } from "../../pkg/wasm_snake.js" */
/** @import { State } from "../state.js" */

/** In moves a second. */
const RATES = [0, 1, 2, 4, 8, 32, 64, 128, 256, 1000, 4000];

/**
 * The slider's stops. The original speed stands where it belongs, which is lower for a person.
 * @param {boolean} assisted
 * @returns {Setup["speed"][]}
 */
function stops(assisted) {
  const original = RATES.indexOf(assisted ? 32 : 4);
  return [...RATES.slice(0, original), "original", ...RATES.slice(original), "max"];
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../commands.js").Commands} commands
 * @returns {(state: State, news: boolean) => void}
 */
export function watchingControls(session, commands) {
  const { game } = session;
  const slider = byId("speed", HTMLInputElement);
  const scrub = byId("scrub", HTMLInputElement);
  const chosenSpeed = () => stops(game.assisted)[slider.valueAsNumber];
  slider.max = String(stops(true).length - 1);

  on(slider, "input", () => game.configure({ speed: chosenSpeed() }));
  on(slider, "change", () => {
    // A remembered standstill would look like a fault on the next visit.
    if (!session.watching && chosenSpeed() !== 0) session.choose({ speed: chosenSpeed() });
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
      slider.valueAsNumber = stopOf(speed, game.assisted);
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
 * @param {boolean} assisted
 */
function stopOf(speed, assisted) {
  return stops(assisted).findIndex(
    (stop) => stop === speed || stop === "max" || Number(stop) > Number(speed),
  );
}

/** @param {Setup["speed"]} speed */
function saySpeed(speed) {
  if (speed === 0) return say("speed-steps");
  return typeof speed === "number" ? say("speed-rate", { rate: speed }) : say(`speed-${speed}`);
}
