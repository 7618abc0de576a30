/** The background tune: eight bars in A minor, round and round. */

/** @import { Synth, Voice } from "./synth.js" */

const BEAT_SECONDS = 0.21;
const BEATS_IN_BAR = 8;
/** Notes are booked only this far ahead, so that the tune stops when it is told to. */
const LOOK_AHEAD_SECONDS = 0.15;
const BOOK_EVERY_MS = 50;

/** @type {Voice} */
const LEAD = { wave: "square", volume: 0.025 };
/** @type {Voice} */
const BASS = { wave: "triangle", volume: 0.08 };

/** MIDI note numbers, a beat each. 0 is a rest. */
const MELODY = [
  [69, 0, 72, 74, 76, 0, 74, 72],
  [77, 0, 76, 72, 69, 0, 72, 0],
  [67, 0, 72, 74, 76, 79, 76, 0],
  [74, 76, 74, 71, 67, 0, 71, 0],
  [69, 0, 72, 74, 76, 0, 79, 81],
  [81, 0, 77, 76, 77, 0, 72, 0],
  [74, 77, 76, 74, 71, 0, 68, 71],
  [69, 0, 64, 0, 69, 0, 0, 0],
].flat();
const ROOTS = [45, 41, 48, 43, 45, 41, 40, 45];

export class Tune {
  #synth;
  #timer = 0;
  #beat = 0;
  #nextAt = 0;

  /** @param {Synth} synth */
  constructor(synth) {
    this.#synth = synth;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing) {
      this.#timer ||= setInterval(() => this.#book(), BOOK_EVERY_MS);
    } else if (this.#timer) {
      clearInterval(this.#timer);
      this.#timer = 0;
    }
  }

  #book() {
    const now = this.#synth.time;
    if (now === undefined || document.hidden || this.#nextAt > now + LOOK_AHEAD_SECONDS) return;
    const start = Math.max(this.#nextAt, now);
    const beat = this.#beat;
    if (MELODY[beat]) {
      this.#synth.play(LEAD, [{ pitch: MELODY[beat], length: BEAT_SECONDS }], start);
    }
    if (beat % 2 === 0) {
      const fifth = beat % 4 === 2 ? 7 : 0;
      const pitch = ROOTS[Math.floor(beat / BEATS_IN_BAR)] + fifth;
      this.#synth.play(BASS, [{ pitch, length: 1.6 * BEAT_SECONDS }], start);
    }
    this.#beat = (beat + 1) % MELODY.length;
    this.#nextAt = start + BEAT_SECONDS;
  }
}
