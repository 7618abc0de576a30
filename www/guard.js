/** Stops the page on a fault. A module that has panicked must never be entered again. */

import { say } from "./texts/say.js";
import { byId } from "./ui/dom.js";

let stopped = false;

/**
 * Replaces the game with a message and a way to reload.
 * @param {"load-failed" | "old-browser" | "crashed"} reason
 * @param {unknown} error
 */
export function stop(reason, error) {
  console.error(error);
  if (stopped) return;
  stopped = true;
  byId("settings", HTMLDialogElement).close();
  byId("app").hidden = true;
  byId("trouble").hidden = false;
  byId("trouble").classList.add("certain");
  byId("trouble-text").textContent = say(reason);
  byId("reload").textContent = say("reload");
  byId("reload").addEventListener("click", (event) => {
    // Following the link would drop a replay in the fragment.
    event.preventDefault();
    location.reload();
  });
}

/**
 * Wraps a callback of the browser's: it stops the page if it fails, and does nothing after that.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} callback
 * @returns {(...args: Args) => void}
 */
export function guarded(callback) {
  return (...args) => {
    if (stopped) return;
    try {
      const result = callback(...args);
      if (result instanceof Promise) result.catch((error) => stop("crashed", error));
    } catch (error) {
      stop("crashed", error);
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
export function on(target, type, listener, options) {
  target.addEventListener(type, /** @type {EventListener} */ (guarded(listener)), options);
}

/** @typedef {WindowEventMap & DocumentEventMap} Events */
