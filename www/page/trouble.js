import { finder } from "../game/dom.js";

/**
 * Replaces the game with a message and a way to reload.
 * @param {import("./texts/index.js").PageTexts} texts
 * @param {"load-failed" | "old-browser" | "crashed"} reason
 * @param {unknown} error
 */
export function showTrouble(texts, reason, error) {
  const find = finder(document);
  console.error(error);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  find("app").hidden = true;
  find("trouble").hidden = false;
  find("trouble").classList.add("certain");
  find("trouble-text").textContent = texts.say(reason);
  find("reload").textContent = texts.say("reload");
  find("reload").onclick = (event) => {
    // Following the link would drop a replay in the fragment.
    event.preventDefault();
    location.reload();
  };
}
