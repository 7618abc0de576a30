/** @typedef {WindowEventMap & DocumentEventMap} Events */

/**
 * The life of a game's callbacks. They all end together: when the game is removed, or on a fault,
 * because a module that has panicked must never be entered again.
 */
export class Scope {
  #life = new AbortController();
  #onFault;
  signal = this.#life.signal;

  /** @param {(error: unknown) => void} onFault */
  constructor(onFault) {
    this.#onFault = onFault;
  }

  end() {
    this.#life.abort();
  }

  /** @param {() => void} cleanUp */
  onEnd(cleanUp) {
    this.signal.addEventListener("abort", cleanUp);
  }

  /**
   * Wraps a callback of the browser's.
   * @template {unknown[]} Args
   * @param {(...args: Args) => unknown} callback
   * @returns {(...args: Args) => void}
   */
  guard(callback) {
    const fail = (/** @type {unknown} */ error) => {
      this.end();
      this.#onFault(error);
    };
    return (...args) => {
      if (this.signal.aborted) return;
      try {
        const result = callback(...args);
        if (result instanceof Promise) result.catch(fail);
      } catch (error) {
        fail(error);
      }
    };
  }

  /**
   * Adds a guarded listener.
   * @template {keyof Events} Type
   * @param {EventTarget} target
   * @param {Type} type
   * @param {(event: Events[Type]) => unknown} listener
   * @param {AddEventListenerOptions} [options]
   */
  on(target, type, listener, options) {
    const guarded = /** @type {EventListener} */ (this.guard(listener));
    target.addEventListener(type, guarded, { ...options, signal: this.signal });
  }
}
