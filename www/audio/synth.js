/** Makes notes. Nothing ever waits for it: without a running context, it is silent. */

/** @typedef {{ pitch: number, at: number, length: number, slideTo?: number }} Note */
/** @typedef {{ wave: OscillatorType, volume: number }} Voice */

const ATTACK_SECONDS = 0.008;

/** @param {number} pitch A MIDI note number. */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

export class Synth {
  /** @type {AudioContext | undefined} */
  #context;

  constructor() {
    // Chromium blocks the first AudioContext for 40 ms or more while it starts its audio service.
    // This starts it in the background instead. It asks no permission, and its list is unused.
    navigator.mediaDevices?.enumerateDevices().catch(() => {});
  }

  /** Starts or resumes the sound. Browsers allow that only during a gesture. */
  wake() {
    if (!("AudioContext" in window)) return;
    this.#context ??= new AudioContext();
    // A refusal leaves it suspended, and the next gesture asks again.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** The audio clock in seconds, while it runs. */
  get time() {
    return this.#context?.state === "running" ? this.#context.currentTime : undefined;
  }

  /**
   * @param {Voice} voice
   * @param {Note[]} notes With times in seconds from `start`.
   * @param {number} [start]
   */
  play({ wave, volume }, notes, start = this.time) {
    const context = this.#context;
    if (!context || start === undefined) return;
    for (const { pitch, at, length, slideTo } of notes) {
      const [from, to] = [start + at, start + at + length];
      const tone = new OscillatorNode(context, { type: wave });
      tone.frequency.setValueAtTime(hertz(pitch), from);
      if (slideTo) tone.frequency.exponentialRampToValueAtTime(hertz(slideTo), to);
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, from);
      envelope.gain.linearRampToValueAtTime(volume, from + ATTACK_SECONDS);
      envelope.gain.linearRampToValueAtTime(0, to);
      tone.connect(envelope).connect(context.destination);
      tone.start(from);
      tone.stop(to);
    }
  }
}
