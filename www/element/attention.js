/** A game on someone else's page is one thing among many: it is not always focused, or in view. */

import { element } from "../game/dom.js";

/** @import { Shell } from "../game/shell.js" */

/**
 * Says when the game lacks the focus, and pauses a person's snake on losing it.
 * @param {Shell} shell
 */
export function followFocus(shell) {
  const { game, root, find, scope, host } = shell;
  /** @param {string} text */
  const hint = (text) => {
    const made = element("span", { className: `unfocused ${text}` });
    made.dataset.text = text;
    return made;
  };
  find("banner").append(hint("click-to-play"), hint("tap-to-play"));
  find("notes").append(hint("click-for-keys"));

  scope.on(root, "focusout", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && root.contains(relatedTarget))) game.lookAway();
  });
  // The game handles touches on its controls itself, so the browser brings no focus with them.
  const takeFocus = () => host.isListening() || shell.dropFocus();
  scope.on(find("pad"), "pointerdown", takeFocus);
  scope.on(root, "click", takeFocus);
  // Until the game has been tapped, a swipe over it scrolls the page.
  for (const type of /** @type {const} */ (["pointerdown", "touchmove"])) {
    scope.on(
      find("stage"),
      type,
      (event) => host.isListening() || event.stopImmediatePropagation(),
      {
        capture: true,
      },
    );
  }
}

/**
 * Tells `listener` when the element comes into view, and when it leaves.
 * @param {Element} target
 * @param {Shell["scope"]} scope
 * @param {(isOnScreen: boolean) => void} listener
 */
export function watchVisibility(target, scope, listener) {
  const observer = new IntersectionObserver(
    scope.guard((entries) => listener(entries[entries.length - 1].isIntersecting)),
  );
  observer.observe(target);
  scope.onEnd(() => observer.disconnect());
}
