/** Loads the game and wires the parts of the page to it. */

import init from "../pkg/wasm_snake.js";
import { Scope } from "./game/scope.js";
import { showAchievements } from "./page/achievements.js";
import { listenToCompare } from "./page/compare/panel.js";
import { dressPage, translatePage } from "./page/dress.js";
import { installOffline } from "./page/offline.js";
import { receiveReplays } from "./page/replays.js";
import { gamesSheet } from "./page/sheets/games.js";
import { newGameSheet } from "./page/sheets/new-game.js";
import { openSheet } from "./page/sheets/open.js";
import { preferenceSheets } from "./page/sheets/preferences.js";
import { shareSheet } from "./page/sheets/share.js";
import { openSite } from "./page/site.js";
import { Tab } from "./page/tab.js";
import { pageTexts } from "./page/texts/index.js";
import { showTrouble } from "./page/trouble.js";

const tab = new Tab();
const texts = pageTexts();
const scope = new Scope((error) => showTrouble(texts, "crashed", error));
texts.speak(tab.parameters.get("lang"));

const wasm = globalThis.wasmDownload ?? new URL("../pkg/wasm_snake_bg.wasm", import.meta.url);
init({ module_or_path: wasm }).then(scope.guard(start), (error) => {
  const tooOld = !("WebAssembly" in window) || error instanceof WebAssembly.CompileError;
  showTrouble(texts, tooOld ? "old-browser" : "load-failed", error);
});

function start() {
  const site = openSite(scope, texts, tab);
  dressPage(site);
  showAchievements(site);
  newGameSheet(site);
  preferenceSheets(site);
  gamesSheet(site, shareSheet(site));
  openSheet(site, receiveReplays(site));
  listenToCompare(site, new URL("page/compare/worker.js", import.meta.url));
  site.find("trouble").hidden = true;
  site.find("app").hidden = false;
  translatePage(site);
  Object.assign(window, { game: site.game });
  installOffline();
}
