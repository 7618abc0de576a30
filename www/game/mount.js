/** One playable game in any root. */

import { showBanner } from "./banner.js";
import { showCaption } from "./caption.js";
import { showCard } from "./card.js";
import { followDevice } from "./device.js";
import { keepFitted } from "./fit.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { guardPresses } from "./input/presses.js";
import { listenToTouch } from "./input/touch.js";
import { runLoop } from "./loop.js";
import { MARKUP } from "./markup.js";
import { showPlan } from "./plan.js";
import { showControls, showFigures } from "./screen.js";
import { Shell } from "./shell.js";
import { giveFeedback } from "./sound/feedback.js";
import { showWatching } from "./watching.js";

/**
 * Fills the host's root with a game. Ending the host's scope stops it.
 * @param {import("./shell.js").Host} host
 */
export function mountGame(host) {
  host.root.innerHTML = MARKUP;
  host.root.tabIndex = -1;
  host.texts.translate(host.root);
  const shell = new Shell(host);
  shell.game.configure({ showPlan: host.preferences.switches.showPlan });
  shell.listen("bot-failed", ({ error }) => console.error(error));
  guardPresses(shell);
  followDevice(shell);
  listenToKeyboard(shell);
  listenToTouch(shell);
  listenToGamepads(shell);
  giveFeedback(shell);
  showControls(shell);
  showBanner(shell);
  showCaption(shell);
  showCard(shell);
  runLoop(shell, [showFigures(shell), showWatching(shell), showPlan(shell)]);
  keepFitted(shell);
  return shell;
}
