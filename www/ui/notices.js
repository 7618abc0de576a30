/** Messages that stay until they are dismissed, and block nothing. */

import { guarded } from "../guard.js";
import { asRefusal } from "../refusal.js";
import { say, sayRefusal } from "../texts/say.js";
import { byId, element } from "./dom.js";

/**
 * Shows `text` in the dialog if that is open, and above the board if not.
 * @param {string} text
 * @param {{ label: string, run: () => void }} [action] Something to do about it.
 */
export function notify(text, action) {
  const inDialog = byId("settings", HTMLDialogElement).open;
  const list = byId(inDialog ? "dialog-notices" : "notices");
  if (inDialog) list.replaceChildren();
  if (!action && [...list.querySelectorAll("p")].some((shown) => shown.textContent === text))
    return;

  const notice = element("div", { className: "notice" }, element("p", {}, text));
  for (const { label, run } of [action ?? [], { label: say("dismiss"), run() {} }].flat()) {
    const onclick = guarded(() => {
      notice.remove();
      run();
    });
    notice.append(element("button", { type: "button", onclick }, label));
  }
  list.append(notice);
}

/**
 * Runs `command`, and shows the cause if the game refuses its input.
 * @param {() => void} command
 * @returns {boolean} Whether it was accepted.
 */
export function attempt(command) {
  try {
    command();
    return true;
  } catch (error) {
    const { code, details } = asRefusal(error);
    notify(sayRefusal(code, details));
    return false;
  }
}
