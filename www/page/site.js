/** The game, and what the parts of the site share around it. */

import { finder } from "../game/dom.js";
import { mountGame } from "../game/mount.js";
import { stayAwake } from "./awake.js";
import { Keeper } from "./keeper.js";
import { Notices } from "./notices.js";
import { reopen } from "./reopen.js";
import { Settings } from "./settings.js";
import { Sheets } from "./sheets/sheets.js";
import { Store } from "./store/store.js";

/** @typedef {ReturnType<typeof openSite>} Site */

/**
 * @param {import("../game/scope.js").Scope} scope
 * @param {import("./texts/index.js").PageTexts} texts
 * @param {import("./tab.js").Tab} tab
 */
export function openSite(scope, texts, tab) {
  const find = finder(document);
  const notices = new Notices(texts, scope);
  let hasFailed = false;
  const store = new Store(
    ({ kind, cause, erase }) =>
      notices.warn(() => texts.say(`stored-${cause}`, { what: texts.say(`stored-${kind}`) }), {
        label: "delete",
        run: erase,
      }),
    () => {
      if (!hasFailed) notices.warn(() => texts.say("storage-failed"));
      hasFailed = true;
    },
  );
  const settings = new Settings(store, tab, (refusal) =>
    notices.tell(() => texts.say("ignored", { refusal: notices.explain(refusal) })),
  );
  const shell = mountGame({
    root: find("app"),
    options: settings.options,
    scope,
    texts,
    preferences: settings,
    inputs: window,
    isListening: () => !document.querySelector("dialog[open]"),
    isOnScreen: () => true,
  });
  const { game } = shell;
  addToGame(shell, find("additions", HTMLTemplateElement));
  stayAwake(shell);
  const sheets = new Sheets(shell);
  const keeper = new Keeper(shell, store, tab);
  settings.follow(shell);
  reopen({ game, shell, store, tab, keeper });
  let shown = game.ids()[0];
  shell.listen("changed", () => {
    // A message about a link is over once the player has begun to play, or picked another game.
    if (game.ids()[0] !== shown || (game.status === "playing" && game.driver === "person"))
      notices.moveOn();
    [shown] = game.ids();
  });
  return { game, shell, scope, texts, find, tab, notices, store, settings, keeper, sheets };
}

/**
 * @param {import("../game/shell.js").Shell} shell
 * @param {HTMLTemplateElement} additions
 */
function addToGame({ find }, additions) {
  for (const part of [...additions.content.children]) {
    const [start, end] = [part.getAttribute("data-start"), part.getAttribute("data-end")];
    if (start) find(start).prepend(part);
    if (end) find(end).append(part);
  }
}
