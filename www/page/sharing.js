/** Replays coming in and going out, as links and as files. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { element } from "../game/dom.js";

const FRAGMENT = "#replay=";
/** Mail and chat programs cut or refuse longer links. */
const LONGEST_LINK = 8000;

/** @param {import("./site.js").Site} site */
export function listenToSharing(site) {
  const { game, shell, scope, texts, find, notices, tab } = site;
  const pasted = find("pasted-replay", HTMLInputElement);
  const picker = find("replay-file", HTMLInputElement);

  /** @param {string} replay */
  function watch(replay) {
    if (notices.attempt(() => game.watch(replay))) find("settings", HTMLDialogElement).close();
  }

  function watchLink() {
    if (location.hash.startsWith(FRAGMENT)) watch(location.hash);
  }

  for (const id of ["watch-again", "watch-game"]) {
    scope.on(find(id), "click", () => notices.attempt(() => watch(game.save())));
  }
  scope.on(find("paste-form"), "submit", (event) => {
    event.preventDefault();
    watch(pasted.value);
  });
  // The picker's own button would be in the browser's language, not the game's.
  scope.on(find("pick-file"), "click", () => picker.click());
  scope.on(picker, "change", async () => {
    // One byte past the limit is enough for the game to refuse a file, however large it is.
    const start = picker.files?.[0]?.slice(0, SnakeGame.maxReplayBytes + 1);
    const text = await start?.text().catch(() => notices.add(() => texts.say("file-unreadable")));
    picker.value = "";
    if (text !== undefined) watch(text);
  });
  scope.on(find("save-file"), "click", () => notices.attempt(() => download(game)));
  scope.on(find("copy-replay"), "click", () => copy(site, find("replay-link", HTMLInputElement)));
  scope.on(find("copy-seed"), "click", () => copy(site, find("seed-link", HTMLInputElement)));
  scope.on(window, "hashchange", watchLink);
  shell.onPress("play-seed", () =>
    game.newGame({ ...game.setup(), planner: null, speed: undefined }),
  );
  watchLink();
  shell.listen("changed", () => game.driver === "replay" || tab.dropFragment());
}

/**
 * Fills in the links to the game on the board.
 * @param {import("./site.js").Site} site
 */
export function showLinks({ game, find, texts }) {
  const page = location.origin + location.pathname;
  const { mode, board, pace, seed } = game.setup();
  const start = new URLSearchParams({ mode, board, pace, seed: String(seed) });
  find("seed-link", HTMLInputElement).value = `${page}?${start}`;

  // A character holds three moves, so a longer game need not be encoded to be ruled out.
  const moves = game.replayMoves ?? game.moves;
  const link = moves <= 3 * LONGEST_LINK ? page + FRAGMENT + game.save() : "";
  const field = find("replay-link", HTMLInputElement);
  field.value = link.length <= LONGEST_LINK ? link : "";
  field.placeholder = texts.say("link-too-long");
  find("copy-replay", HTMLButtonElement).disabled = field.value === "";
}

/** @type {(site: import("./site.js").Site, field: HTMLInputElement) => Promise<void>} */
async function copy({ notices, texts }, field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    notices.add(() => texts.say("copied"));
  } catch {
    notices.add(() => texts.say("copy-refused"));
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
