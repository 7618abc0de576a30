/** The game, and what the parts of the site share around it. */

import { finder } from "../game/dom.js";
import { mountGame } from "../game/mount.js";
import { Keeper } from "./keeper.js";
import { Notices } from "./notices.js";
import { Settings } from "./settings.js";
import { Store } from "./store/store.js";

/** @typedef {ReturnType<typeof openSite>} Site */

/**
 * @param {import("../game/scope.js").Scope} scope
 * @param {import("./texts/index.js").PageTexts} texts
 * @param {import("./tab.js").Tab} tab
 */
export function openSite(scope, texts, tab) {
  const find = finder(document);
  const notices = new Notices(texts);
  let hasFailed = false;
  const store = new Store(
    ({ kind, cause, erase }) =>
      notices.add(() => texts.say(`stored-${cause}`, { what: texts.say(`stored-${kind}`) }), {
        label: () => texts.say("delete"),
        run: erase,
      }),
    () => {
      if (!hasFailed) notices.add(() => texts.say("storage-failed"));
      hasFailed = true;
    },
  );
  const settings = new Settings(store, tab, (refusal) =>
    notices.add(() => texts.say("ignored", { refusal: notices.explain(refusal) })),
  );
  const shell = mountGame({
    root: find("app"),
    options: settings.options,
    scope,
    texts,
    preferences: settings,
    inputs: window,
    isListening: () => !document.querySelector("dialog[open]"),
  });
  const keeper = new Keeper(shell, store, tab);
  settings.follow(shell);
  keeper.reopen();
  return { game: shell.game, shell, scope, texts, find, tab, notices, store, settings, keeper };
}
