/** Makes notes. Nothing ever waits for it: without a running context, it is silent. */

/** @typedef {{ pitch: number, length: number, slideTo?: number }} Note */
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

  close() {
    this.#context?.close();
  }

  /** The audio clock in seconds, while it runs. */
  get time() {
    return this.#context?.state === "running" ? this.#context.currentTime : undefined;
  }

  /**
   * @param {Voice} voice
   * @param {Note[]} notes One after the other, with lengths in seconds.
   * @param {number} [start]
   */
  play({ wave, volume }, notes, start = this.time) {
    const context = this.#context;
    if (!context || start === undefined) return;
    // One voice plays all the notes, since making nodes is most of the cost.
    const tone = new OscillatorNode(context, { type: wave });
    const envelope = new GainNode(context, { gain: 0 });
    const [{ frequency }, { gain }] = [tone, envelope];
    let end = start;
    for (const { pitch, length, slideTo } of notes) {
      frequency.setValueAtTime(hertz(pitch), end);
      gain.setValueAtTime(0, end);
      gain.linearRampToValueAtTime(volume, end + ATTACK_SECONDS);
      end += length;
      gain.linearRampToValueAtTime(0, end);
      if (slideTo) frequency.exponentialRampToValueAtTime(hertz(slideTo), end);
    }
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
