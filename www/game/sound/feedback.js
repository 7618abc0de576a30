/** Sound and vibration for what happens in the game. */

import { Synth } from "./synth.js";
import { Tune } from "./tune.js";

/** @import { Note, Voice } from "./synth.js" */

/** Autoplay's meals are heard only at a speed and a spacing at which each can be told apart. */
const MOST_HEARD_RATE = 40;
const LEAST_MEAL_GAP_MS = 350;

/**
 * @param {number[]} pitches
 * @param {number} length Of each note but the last, which rings on.
 * @returns {Note[]}
 */
const run = (pitches, length) =>
  pitches.map((pitch, i) => ({ pitch, length: i + 1 < pitches.length ? length : 1.6 * length }));

/** @satisfies {Record<string, Voice & { notes: Note[], buzz: number[] }>} */
const EFFECTS = {
  eat: { wave: "square", volume: 0.05, notes: run([76, 83], 0.055), buzz: [15] },
  dash: {
    wave: "triangle",
    volume: 0.1,
    notes: [{ pitch: 55, slideTo: 79, length: 0.14 }],
    buzz: [8],
  },
  die: {
    wave: "sawtooth",
    volume: 0.08,
    notes: [{ pitch: 57, slideTo: 31, length: 0.5 }],
    buzz: [70, 40, 140],
  },
  win: {
    wave: "square",
    volume: 0.05,
    notes: run([72, 76, 79, 84, 79, 84, 88], 0.11),
    buzz: [40, 60, 40, 60, 160],
  },
};

/** @param {import("../shell.js").Shell} shell */
export function giveFeedback(shell) {
  const { game, scope, host } = shell;
  const { switches } = host.preferences;
  const synth = new Synth();
  const tune = new Tune(synth);
  let lastMealAt = -Infinity;
  scope.onEnd(() => {
    tune.setPlaying(false);
    synth.close();
  });

  /** @param {keyof typeof EFFECTS} name */
  function play(name) {
    const effect = EFFECTS[name];
    if (!switches.muted) synth.play(effect, effect.notes);
    if (game.driver === "person" && switches.vibration) navigator.vibrate?.(effect.buzz);
  }

  // A touch allows sound when it ends, not when it begins. A click comes after Mute is undone.
  for (const gesture of /** @type {const} */ (["pointerup", "touchend", "keydown", "click"])) {
    scope.on(host.inputs, gesture, () => switches.muted || synth.wake());
  }
  shell.listen("changed", () => {
    const isHeard = game.status === "playing" && !switches.muted;
    // A gamepad's press is a gesture with no event.
    if (isHeard && game.driver !== "replay" && host.isListening()) synth.wake();
    tune.setPlaying(isHeard && switches.music);
  });
  shell.listen("dashed", () => play("dash"));
  shell.listen("ended", ({ outcome }) => play(outcome === "won" ? "win" : "die"));
  shell.listen("ate", () => {
    const isBlur =
      game.rate > MOST_HEARD_RATE || performance.now() - lastMealAt < LEAST_MEAL_GAP_MS;
    if (game.status !== "playing" || (game.driver !== "person" && isBlur)) return;
    lastMealAt = performance.now();
    play("eat");
  });
}
