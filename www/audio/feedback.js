/** Sound and vibration for what happens in the game. */

import { on } from "../guard.js";
import { Synth } from "./synth.js";
import { Tune } from "./tune.js";

/** @import { State } from "../state.js" */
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

/**
 * @param {import("../store/settings.js").Values} settings
 * @returns {(state: State, before: State) => void}
 */
export function feedback(settings) {
  const synth = new Synth();
  const tune = new Tune(synth);
  let lastMealAt = -Infinity;

  // A touch allows sound when it ends, not when it begins. A click comes after Mute is undone.
  for (const gesture of /** @type {const} */ (["pointerup", "keydown", "click"])) {
    on(window, gesture, () => settings.muted || synth.wake());
  }

  return (state, before) => {
    // A gamepad's press is a gesture with no event.
    const started = state.status === "playing" && before.status !== "playing";
    if (started && state.driver !== "replay" && !settings.muted) synth.wake();
    tune.setPlaying(settings.music && !settings.muted && state.status === "playing");
    const event = eventBetween(state, before);
    if (!event) return;
    const own = state.driver === "person";
    if (event === "eat" && !own) {
      if (state.rate > MOST_HEARD_RATE || performance.now() - lastMealAt < LEAST_MEAL_GAP_MS)
        return;
      lastMealAt = performance.now();
    }
    const effect = EFFECTS[event];
    if (!settings.muted) synth.play(effect, effect.notes);
    if (own && settings.vibration) navigator.vibrate?.(effect.buzz);
  };
}

/**
 * @param {State} state
 * @param {State} before
 * @returns {keyof typeof EFFECTS | undefined}
 */
function eventBetween(state, before) {
  if (state.dashing && !before.dashing) return "dash";
  // Loading a game or scrubbing a replay changes the counts too, and is not an event.
  const wasLive = before.status === "playing" || before.status === "ready";
  if (!wasLive || state.status === "paused" || state.moves <= before.moves) return undefined;
  if (before.driver === "replay" && state.driver !== "replay") return undefined;
  if (state.status === "won") return "win";
  if (state.status === "dead" || state.status === "stalled") return "die";
  return state.length > before.length ? "eat" : undefined;
}
