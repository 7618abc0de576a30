/** Replays coming in and going out, as links and as files. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { on } from "../guard.js";
import { say } from "../texts/say.js";
import { byId, element } from "./dom.js";
import { attempt, notify } from "./notices.js";

const FRAGMENT = "#replay=";
/** Mail and chat programs cut or refuse longer links. */
const LONGEST_LINK = 8000;

/** @param {import("../session.js").Session} session */
export function listenToSharing(session) {
  const { game } = session;
  const pasted = byId("pasted-replay", HTMLInputElement);
  const picker = byId("replay-file", HTMLInputElement);

  /** @param {string} replay */
  function watch(replay) {
    if (session.watch(replay)) byId("settings", HTMLDialogElement).close();
  }

  function watchLink() {
    if (location.hash.startsWith(FRAGMENT)) watch(location.hash);
  }

  for (const id of ["watch-again", "watch-game"]) {
    on(byId(id), "click", () => attempt(() => watch(game.save())));
  }
  on(byId("paste-form"), "submit", (event) => {
    event.preventDefault();
    watch(pasted.value);
  });
  // The picker's own button would be in the browser's language, not the game's.
  on(byId("pick-file"), "click", () => picker.click());
  on(picker, "change", async () => {
    // One byte past the limit is enough for the game to refuse a file, however large it is.
    const start = picker.files?.[0]?.slice(0, SnakeGame.maxReplayBytes + 1);
    const text = await start?.text().catch(() => notify(say("file-unreadable")));
    picker.value = "";
    if (text !== undefined) watch(text);
  });
  on(byId("save-file"), "click", () => attempt(() => download(game)));
  on(byId("copy-replay"), "click", () => copy(byId("replay-link", HTMLInputElement)));
  on(byId("copy-seed"), "click", () => copy(byId("seed-link", HTMLInputElement)));
  on(window, "hashchange", watchLink);
  watchLink();
}

/**
 * Fills in the links to the game on the board.
 * @param {SnakeGame} game
 */
export function showLinks(game) {
  const page = location.origin + location.pathname;
  const { mode, board, pace, seed } = game.setup();
  const start = new URLSearchParams({ mode, board, pace, seed: String(seed) });
  byId("seed-link", HTMLInputElement).value = `${page}?${start}`;

  // A character holds three moves, so a longer game need not be encoded to be ruled out.
  const moves = game.replayMoves ?? game.moves;
  const link = moves <= 3 * LONGEST_LINK ? page + FRAGMENT + game.save() : "";
  const field = byId("replay-link", HTMLInputElement);
  field.value = link.length <= LONGEST_LINK ? link : "";
  field.placeholder = say("link-too-long");
  byId("copy-replay", HTMLButtonElement).disabled = field.value === "";
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notify(say("copied"));
  } catch {
    notify(say("copy-refused"));
  }
}

/** @param {SnakeGame} game */
function download(game) {
  const { mode, board, seed } = game.setup();
  const href = URL.createObjectURL(new Blob([game.save(), "\n"]));
  element("a", { href, download: `${mode}-${board}-${seed}.snake` }).click();
  // Safari reads the blob only once the download has been confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
