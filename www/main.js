/** Loads the game and wires the parts of the page to it. */

import init, { SnakeGame } from "../pkg/wasm_snake.js";
import { feedback } from "./audio/feedback.js";
import { commandsFor } from "./commands.js";
import { listenToCompare } from "./compare/panel.js";
import { guarded, stop } from "./guard.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToTouch } from "./input/touch.js";
import { runLoop } from "./loop.js";
import { installOffline } from "./page/offline.js";
import { Session } from "./session.js";
import { isOver } from "./state.js";
import { recordScore } from "./store/scores.js";
import { urlParameters } from "./store/settings.js";
import { speak } from "./texts/say.js";
import { showBanner } from "./ui/banner.js";
import { followDevice } from "./ui/device.js";
import { settingsDialog } from "./ui/dialog.js";
import { byId } from "./ui/dom.js";
import { keepFitted } from "./ui/fit.js";
import { dress, mainScreen } from "./ui/screen.js";
import { listenToSharing } from "./ui/sharing.js";
import { watchingControls } from "./ui/watching.js";

speak(urlParameters().get("lang"));
init({ module_or_path: wasmDownload }).then(guarded(start), (error) => {
  const tooOld = !("WebAssembly" in window) || error instanceof WebAssembly.CompileError;
  stop(tooOld ? "old-browser" : "load-failed", error);
});

function start() {
  const game = new SnakeGame(byId("board", HTMLCanvasElement));
  const session = new Session(game);
  const commands = commandsFor(session);

  listenToKeyboard(commands);
  listenToTouch(commands);
  listenToGamepads(commands);
  listenToSharing(session);
  listenToCompare(session, new URL("compare/worker.js", import.meta.url));
  settingsDialog(session);
  followDevice(game);

  const showScreen = mainScreen(session, commands);
  const showWatching = watchingControls(session, commands);
  const giveFeedback = feedback(session.settings.values);
  let newBest = false;
  runLoop(game, (state, before) => {
    const turned = state.status !== before.status;
    if (turned) newBest = isOver(state.status) && recordScore(game);
    const news = turned || state.setup !== before.setup || state.assured !== before.assured;
    if (news) showBanner(game, state, newBest);
    showScreen(state, news);
    showWatching(state, news);
    giveFeedback(state, before);
    session.saves.observe(state, before);
  });

  dress(game.setup());
  byId("trouble").hidden = true;
  byId("app").hidden = false;
  keepFitted(game);
  Object.assign(window, { game });
  installOffline();
}
