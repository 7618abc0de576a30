/** The figures and the buttons around the board. */

import { counter, setText } from "./dom.js";

/** @import { Shell } from "./shell.js" */

/** @param {Shell} shell */
export function showFigures({ game, find }) {
  const [showLength, showMoves, showFull] = ["length", "moves", "full"].map((id) =>
    counter(find(id)),
  );
  return () => {
    const { length } = game;
    showLength(length);
    showMoves(game.moves);
    // Rounded down, so that 100% means a win.
    showFull(Math.floor((100 * length) / game.cells));
  };
}

/** @param {Shell} shell */
export function showControls(shell) {
  const { game, root, find, texts } = shell;
  const { switches } = shell.host.preferences;
  shell.onPress("autoplay", () => game.toggleAutoplay());
  shell.onPress("pause", () => game.togglePause());
  shell.onPress("restart", () => game.restart());
  shell.onPress("mute", () => shell.flip({ muted: !switches.muted }));

  shell.listen("changed", () => {
    const { driver, status, stopped } = game;
    const [{ view }, { mode, edges }] = [shell, game.setup()];
    Object.assign(root.dataset, { mode, edges, view, status });
    root.lang = texts.tag;
    root.classList.toggle("left-handed", switches.leftHanded);
    root.style.setProperty("--aspect", String(game.aspect));
    for (const part of root.querySelectorAll("[data-shown]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-shown")?.includes(view));
    }
    setText(find("autoplay"), texts.say(view === "autoplay" ? "take-over" : "start-autoplay"));
    find("autoplay").classList.toggle("on", view === "autoplay");
    setText(find("pause"), texts.say(stopped ? `go-on-${driver}` : "pause"));
    find("pause").classList.toggle("on", status === "paused");
    find("pause").toggleAttribute("disabled", view === "result");
    find("mute").setAttribute("aria-pressed", String(switches.muted));
    if (root.querySelector(":focus")?.closest("[hidden], :disabled")) shell.dropFocus();
  });
}
