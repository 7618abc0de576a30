/** The list of games and scores, and the file that holds them all. */

import { element } from "../../game/dom.js";
import { sayResult } from "../../game/words.js";
import { translatePage } from "../dress.js";
import { download, pickText } from "../files.js";
import { exportAll, importAll, MOST_BACKUP_BYTES } from "../store/backup.js";
import { sayCategory } from "../texts/index.js";

/** @import { Site } from "../site.js" */
/** @typedef {import("../store/formats.js").NamedGame & { isDeleted?: boolean }} Listed */
/** @typedef {[label: Parameters<Site["texts"]["say"]>[0], run: () => unknown]} Action */

/**
 * @param {Site} site
 * @param {(game: import("./share.js").Shared) => void} share
 */
export function gamesSheet(site, share) {
  const { game, shell, scope, texts, find, notices, store, keeper, settings, sheets } = site;
  // Deleted games keep their rows, so that none slides under the finger, until the player eats again.
  shell.listen("ate", () => game.driver === "person" && store.forgetDeleted());

  /** @type {(command: () => unknown) => () => void} */
  const leaveBy = (command) => () => notices.attempt(command) && sheets.leave();

  /** @param {Listed} saved */
  function carryOn(saved) {
    if (!keeper.open(saved.name)) return sheets.leave();
    if (!saved.daily) settings.rememberGame(game.options());
    sheets.leave();
  }

  /** @param {Listed} saved */
  function toggleDeleted({ isDeleted, ...saved }) {
    if (isDeleted) store.undelete(saved);
    else store.delete(saved);
    const place = [...find("unfinished").children].findIndex((row) => row.matches(":focus-within"));
    fill();
    /** @type {HTMLElement | null | undefined} */ (
      find("unfinished").children[place]?.querySelector("button:last-child")
    )?.focus();
  }

  /**
   * @param {Listed} saved
   * @returns {Action[]}
   */
  function actionsFor(saved) {
    if (saved.isDeleted) return [["undo", () => toggleDeleted(saved)]];
    /** @type {Record<string, Action>} */
    const { resume, watch, send, erase } = {
      resume: ["continue", () => carryOn(saved)],
      watch: ["watch", leaveBy(() => game.watch(saved.replay))],
      send: ["share", () => share(saved)],
      erase: ["delete", () => toggleDeleted(saved)],
    };
    if (keeper.isOnBoard(saved) || saved.standing === "finished") return [watch, send];
    return [resume, watch, saved.standing === "unfinished" ? erase : send];
  }

  /** @param {Listed} saved */
  function gameRow(saved) {
    const { length, moves, player, standing, daily } = saved;
    const result = moves
      ? sayResult(texts, { length, moves })
      : texts.say("card-title", { length });
    const marks = [
      keeper.isOnBoard(saved) && texts.say("on-the-board"),
      standing === "given-up" && texts.say("given-up"),
      player && player !== "person" && texts.name(`game-of-${player}`),
      daily && texts.say("daily-of", { date: daily }),
    ];
    const title = saved.isDeleted ? texts.say("deleted") : result;
    return row(
      title,
      [sayCategory(texts, saved.category), ...marks],
      saved.savedAt,
      actionsFor(saved),
    );
  }

  /** @type {(title: string, details: unknown[], time: number | undefined, actions: Action[]) => HTMLElement} */
  function row(title, details, time, actions) {
    const detail = [time && texts.date(time), ...details].filter(Boolean).join(" · ");
    const buttons = actions.map(([label, run]) =>
      element("button", { type: "button", onclick: scope.guard(run) }, texts.say(label)),
    );
    return element(
      "li",
      {},
      element("p", {}, element("b", {}, title), element("span", {}, detail)),
      element("div", {}, ...buttons),
    );
  }

  function fill() {
    const deleted = store.deleted.all().map((saved) => ({ ...saved, isDeleted: true }));
    const unfinished = [...store.unfinished(), ...deleted].sort((a, b) => b.savedAt - a.savedAt);
    const bests = store.bests
      .all()
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const lists = {
      unfinished: unfinished.map(gameRow),
      recent: store.recent().map(gameRow),
      "best-scores": bests.map(({ name, length, savedAt, replay }) =>
        row(
          texts.say("card-title", { length }),
          [sayCategory(texts, name)],
          savedAt,
          replay ? [["race", leaveBy(() => game.startRace(replay))]] : [],
        ),
      ),
    };
    for (const [id, rows] of Object.entries(lists)) {
      find(id).replaceChildren(
        ...(rows.length > 0 ? rows : [element("li", { className: "none" }, texts.say("none-yet"))]),
      );
    }
  }

  sheets.onOpen("games", () => {
    keeper.save();
    fill();
  });
  scope.on(find("export"), "click", () =>
    download(new File([exportAll(store)], "snake-backup.json", { type: "application/json" })),
  );
  scope.on(find("import"), "click", () =>
    pickText(site, MOST_BACKUP_BYTES + 1, (text) => {
      const result = importAll(store, text);
      settings.readPreferences();
      game.configure({ showPlan: settings.switches.showPlan });
      translatePage(site);
      fill();
      notices.tell(() =>
        typeof result === "string"
          ? texts.say(result)
          : texts.say(result.skipped ? "imported-partly" : "imported", result),
      );
    }),
  );
}
