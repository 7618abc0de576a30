/** The main screen: its colours, figures and buttons. */

import { on } from "../guard.js";
import { isOver } from "../state.js";
import { bestScore } from "../store/scores.js";
import { say } from "../texts/say.js";
import { byId, setText } from "./dom.js";

/** @import { State } from "../state.js" */

/**
 * @param {import("../session.js").Session} session
 * @param {import("../commands.js").Commands} commands
 * @returns {(state: State, news: boolean) => void} Shows a state. Without `news`, only its counts.
 */
export function mainScreen(session, commands) {
  const [showLength, showMoves, showFull] = ["length", "moves", "full"].map(counter);
  on(byId("autoplay"), "click", commands.toggleAutoplay);
  on(byId("pause"), "click", commands.togglePause);
  on(byId("restart"), "click", commands.restart);
  on(byId("mute"), "click", commands.toggleMute);

  return (state, news) => {
    showLength(String(state.length));
    showMoves(String(state.moves));
    // Rounded down, so that 100% means a win.
    showFull(`${Math.floor((100 * state.length) / state.cells)}%`);
    if (!news) return;
    dress(state.setup);
    showControls(state);
    setText(byId("best"), bestScore(state.setup) ?? "–");
    if (document.activeElement?.closest("[hidden]")) byId("board").focus();
    byId("mute").setAttribute("aria-pressed", String(session.settings.values.muted));
  };
}

/**
 * A figure that is shown on every frame, so it touches the document as little as it can.
 * @param {string} id
 */
function counter(id) {
  const node = byId(id).appendChild(new Text());
  let shown = "";
  return (/** @type {string} */ text) => {
    if (text !== shown) node.data = text;
    shown = text;
  };
}

/**
 * Gives the page the mode's colours and the board's shape.
 * @param {import("../../pkg/wasm_snake.js").Setup} setup
 */
export function dress({ mode, board }) {
  const root = document.documentElement;
  const [columns, rows] = board.split("x").map((side) => Number(side) + (mode === "pixel" ? 2 : 0));
  root.style.setProperty("--aspect", String(columns / rows));
  if (root.dataset.mode === mode) return;
  root.dataset.mode = mode;
  const color = getComputedStyle(root).backgroundColor;
  document.querySelector("[name=theme-color]")?.setAttribute("content", color);
}

/** @param {State} state */
function showControls({ driver, status, assured }) {
  for (const part of document.querySelectorAll("[data-shown]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-shown")?.includes(driver));
  }
  setText(byId("autoplay"), say(driver === "autoplay" ? "take-over" : "start-autoplay"));
  byId("autoplay").classList.toggle("on", driver === "autoplay");
  const stopped = status === "paused" || (driver === "replay" && isOver(status));
  const goOn = driver === "replay" ? "play" : "resume";
  setText(byId("pause"), say(stopped ? goOn : "pause"));
  byId("pause").classList.toggle("on", status === "paused");
  byId("assured").hidden = !assured || isOver(status);
}
