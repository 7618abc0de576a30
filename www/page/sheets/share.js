/** Sharing a game: by the device's own sheet where there is one, or else by ours. */

import { setText } from "../../game/dom.js";
import { sayMoves } from "../../game/words.js";
import { download } from "../files.js";
import { replayLink, startLink } from "../links.js";
import { streak } from "../store/dailies.js";

/** @import { Site } from "../site.js" */
/** @typedef {Pick<import("../store/formats.js").SavedGame, "replay" | "category" | "seed" | "length" | "moves" | "player" | "daily">} Shared */

/**
 * @param {Site} site
 * @returns {(game: Shared) => void} Opens the Share sheet for a game.
 */
export function shareSheet(site) {
  const { game, shell, texts, find, notices, sheets } = site;
  const [replayField, seedField] = ["replay-link", "seed-link"].map((id) =>
    find(id, HTMLInputElement),
  );

  /** @type {(id: string, action: (() => unknown) | false) => void} */
  function offer(id, action) {
    find(id).onclick = action ? site.scope.guard(action) : null;
    find(id).toggleAttribute("disabled", !action);
  }

  /** @type {(text: string, field: HTMLInputElement) => Promise<void>} */
  async function copy(text, field) {
    try {
      await navigator.clipboard.writeText(text);
      notices.tell(() => texts.say("copied"));
    } catch {
      // Refused, or absent, as on plain HTTP.
      field.select();
      notices.tell(() => texts.say("copy-refused"));
    }
  }

  /** @param {Shared} shared */
  function open(shared) {
    const { text, url } = messageFor(site, shared);
    const name = `${shared.category.split(":", 2).join("-")}-${shared.seed}.snake`;
    sheets.open("share");
    setText(find("share-text"), text);
    replayField.value = replayLink(shared.replay) ?? "";
    replayField.placeholder = texts.say("link-too-long");
    seedField.value = startLink(shared);
    find("share-natively").hidden = !navigator.share;
    offer("share-natively", !!url && (() => navigator.share({ text, url }).catch(() => {})));
    offer(
      "copy-message",
      !!url && (() => copy(`${text} ${url}`, url === seedField.value ? seedField : replayField)),
    );
    offer("copy-replay", !!replayField.value && (() => copy(replayField.value, replayField)));
    offer("copy-seed", () => copy(seedField.value, seedField));
    offer("save-file", () => download(new File([shared.replay, "\n"], name)));
  }

  function shareShown() {
    // A replay may be someone else's, so it goes on as a replay even if it is a daily game.
    const daily = game.driver === "replay" ? null : game.summary().daily;
    const shared = { ...game.summary(), daily, replay: game.save() };
    const message = messageFor(site, shared);
    if (!navigator.share || !message.url) return open(shared);
    navigator
      .share(message)
      .catch(site.scope.guard(({ name }) => name === "AbortError" || open(shared)));
  }

  for (const id of ["share-result", "share-replay"])
    shell.onPress(id, () => notices.attempt(shareShown));
  return open;
}

/**
 * A daily game is shared without its moves, which would spoil it.
 * @param {Site} site
 * @param {Shared} shared
 */
function messageFor({ texts, store }, shared) {
  const { length, moves, player, daily, replay } = shared;
  const result = moves
    ? texts.say("result", { length, moves: sayMoves(texts, moves) })
    : texts.say("card-title", { length });
  if (!daily || player !== "person") {
    const text = texts.say(`share-of-${player ?? "person"}`, { result });
    return { text, url: replayLink(replay) };
  }
  const days = streak(store.days);
  const text = texts.say("share-daily", { date: daily, result });
  return {
    text: days > 1 ? `${text} ${texts.say("streak", { days })}` : text,
    url: startLink(shared),
  };
}
