/** The New game sheet. Nothing changes until Play is pressed. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { element, setText } from "../../game/dom.js";
import { sayDaily } from "../achievements.js";
import { sayCategory } from "../texts/index.js";
import { drawPicture } from "./pictures.js";

/** @import { Options } from "../../../pkg/wasm_snake.js" */
/** @import { Site } from "../site.js" */

const CUSTOM = "custom";
const BOARDS = ["6x6", "10x10", "15x17", "20x20", "30x30", CUSTOM];
/**
 * For each setting that has pictures: the scene that shows it best, and the meals eaten in it.
 * @type {Record<string, [Options, number] | undefined>}
 */
const SCENES = {
  mode: [{ board: "5x5" }, 5],
  board: [{}, 0],
  edges: [{ board: "4x4" }, 2],
  obstacles: [{ board: "8x8" }, 2],
  foods: [{ board: "4x4" }, 0],
};

/** @param {Site} site */
export function newGameSheet(site) {
  const { game, scope, texts, find, notices, settings, sheets } = site;
  const form = find("new-game-form", HTMLFormElement);
  const [custom, seed, race] = ["custom-board", "seed", "race-autoplayer"].map((id) =>
    find(id, HTMLInputElement),
  );
  const groups = [...form.querySelectorAll("fieldset")].map((fieldset) => ({
    fieldset,
    name: String(fieldset.dataset.setting),
  }));
  const radios = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  /** Until a board is picked, it follows the mode. */
  let isBoardPicked = false;

  function fill() {
    /** @type {Record<string, unknown>} */
    const draft = game.options().daily ? settings.stored() : game.options();
    /** @type {Record<string, string[]>} */
    const choices = { ...SnakeGame.choices(), board: BOARDS };
    for (const { fieldset, name } of groups) {
      const tiles = choices[name].map((value, rank) => tile(site, name, value, rank));
      fieldset.replaceChildren(
        fieldset.children[0],
        element("div", { className: "tiles" }, ...tiles),
      );
      radios(name).value = String(draft[name] ?? choices[name][0]);
    }
    isBoardPicked = Boolean(draft.board);
    custom.value =
      isBoardPicked && !BOARDS.includes(String(draft.board)) ? String(draft.board) : "";
    if (custom.value) radios("board").value = CUSTOM;
    [seed.value, seed.placeholder, race.checked] = [
      String(draft.seed ?? ""),
      texts.say("random-seed"),
      false,
    ];
    showDaily(site);
    followMode();
  }

  function followMode() {
    const mode = /** @type {Options["mode"]} */ (radios("mode").value);
    if (!isBoardPicked) radios("board").value = drawPicture(element("canvas", {}), { mode }).board;
    find("custom").hidden = radios("board").value !== CUSTOM;
    for (const canvas of form.querySelectorAll("canvas")) {
      const { name, value } = /** @type {HTMLInputElement} */ (canvas.previousElementSibling);
      const [scene, meals] = SCENES[name] ?? [];
      drawPicture(canvas, { mode, ...scene, [name]: value === CUSTOM ? "12x6" : value }, meals);
    }
  }

  /** @returns {Options} */
  function chosen() {
    const options = Object.fromEntries(groups.map(({ name }) => [name, radios(name).value]));
    const board = options.board === CUSTOM ? custom.value : options.board;
    return { ...options, board: isBoardPicked ? board : null, seed: seed.value.trim() || null };
  }

  scope.on(form, "change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
    isBoardPicked ||= target.name === "board";
    if (target.name === "mode") followMode();
    find("custom").hidden = radios("board").value !== CUSTOM;
    if (target.value === CUSTOM) custom.scrollIntoView({ block: "nearest" });
    else if (chosen().board !== "") notices.attempt(() => SnakeGame.check(chosen()));
  });
  scope.on(form, "submit", (event) => {
    event.preventDefault();
    if (!notices.attempt(() => game.newGame(settings.withPlanner(chosen())))) return;
    settings.rememberGame(game.options());
    if (race.checked) game.startRace("autoplay");
    sheets.leave();
  });
  scope.on(find("daily"), "click", () => playDaily(site));
  sheets.onOpen("new-game", fill);
}

/**
 * @param {Site} site
 * @param {string} name
 * @param {string} value
 * @param {number} rank
 */
function tile({ texts }, name, value, rank) {
  // A pace has nothing to draw, so it gets as many chevrons as it is fast.
  const picture = SCENES[name] ? element("canvas", {}) : element("i", {}, "›".repeat(rank + 1));
  picture.setAttribute("aria-hidden", "true");
  const radio = element("input", { type: "radio", name, value });
  return element("label", {}, radio, picture, texts.name(value).replace(/(?<=\d)x/, "×"));
}

/** @param {Site} site */
function showDaily(site) {
  const canvas = /** @type {HTMLCanvasElement} */ (site.find("daily").firstElementChild);
  const { category, daily } = drawPicture(canvas, { daily: "today" });
  setText(site.find("daily-rules"), sayCategory(site.texts, category));
  setText(site.find("daily-record"), sayDaily(site, String(daily)));
}

/** @param {Site} site */
function playDaily({ game, store, keeper, settings, sheets }) {
  keeper.save();
  game.newGame(settings.withPlanner({ daily: "today" }));
  const { daily } = game.summary();
  const begun = store
    .unfinished()
    .find((saved) => saved.daily === daily && saved.player === "person");
  if (begun) keeper.open(begun.name);
  sheets.leave();
}
