/** Compare planners: the form, its progress and its table. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { element } from "../../game/dom.js";
import { refusalOf } from "../refusal.js";
import { drawChart } from "./chart.js";

/** @import { PlannerName, TrialSummary } from "../../../pkg/wasm_snake.js" */
/** @import { Report, Request, Result } from "./worker.js" */

const MOST_GAMES = 10_000;

/**
 * @param {import("../site.js").Site} site
 * @param {URL} workerUrl
 */
export function listenToCompare(site, workerUrl) {
  const { scope, texts, find, notices } = site;
  const progress = find("compare-progress", HTMLProgressElement);
  const all = SnakeGame.choices().planner;
  /** @type {Worker | undefined} */
  let worker;

  /** @param {Worker | undefined} next */
  function setWorker(next) {
    worker?.terminate();
    worker = next;
    const button = find("compare-run");
    button.dataset.text = worker ? "cancel" : "run";
    button.textContent = texts.say(worker ? "cancel" : "run");
  }

  /** @param {Request} request */
  function start(request) {
    const { planners, games } = request;
    const rows = new Map(
      all.map((planner, i) => [planner, row(site, planner, i, planners.includes(planner))]),
    );
    /** @type {(TrialSummary | undefined)[]} */
    const summaries = [];
    find("compare-rows").replaceChildren(...[...rows.values()].map(({ node }) => node));
    find("compare-caption").textContent = "";
    find("compare-results").hidden = false;
    drawChart(site, summaries);
    progress.max = games * planners.length;
    progress.value = 0;

    const started = new Worker(workerUrl, { type: "module" });
    scope.on(started, "message", ({ data }) => {
      const report = /** @type {Report} */ (data);
      for (const result of report.results) {
        rows.get(result.planner)?.show(result);
        summaries[all.indexOf(result.planner)] = result.summary;
        find("compare-caption").textContent = texts.say("compare-caption", {
          board: result.summary.board.replace("x", "×"),
          games: result.summary.games,
        });
      }
      if (report.results.length > 0) drawChart(site, summaries);
      progress.value = report.progress;
      if (progress.value === progress.max) setWorker(undefined);
    });
    scope.on(started, "error", () => {
      setWorker(undefined);
      notices.add(() => texts.say("compare-failed"));
    });
    started.postMessage(request);
    setWorker(started);
    find("compare-form").scrollIntoView();
  }

  scope.on(find("compare-form"), "submit", (event) => {
    event.preventDefault();
    if (worker) return setWorker(undefined);
    find("dialog-notices").replaceChildren();
    const [board, typedGames, seed] = ["board", "games", "seed"].map(
      (name) => find(`compare-${name}`, HTMLInputElement).value,
    );
    const games = Number(typedGames.normalize("NFKC"));
    if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) {
      const details = {
        setting: texts.say("game-count"),
        value: typedGames,
        allowed: `1 – ${MOST_GAMES}`,
      };
      return notices.add(() => texts.say("bad-value", details));
    }
    const options = { board, seed };
    if (!notices.attempt(() => SnakeGame.check(options))) return;
    start({
      options,
      games,
      planners: all.filter((planner) => !refusalOf(() => SnakeGame.check({ board, planner }))),
    });
  });
}

/**
 * @param {import("../site.js").Site} site
 * @param {PlannerName} planner
 * @param {number} series
 * @param {boolean} plays
 */
function row({ game, scope, texts, find }, planner, series, plays) {
  const watch = element("button", { type: "button", disabled: true }, `▶\uFE0E ${planner}`);
  watch.setAttribute("aria-label", texts.say("watch-first-game", { planner }));
  const cells = plays
    ? Array.from({ length: 3 }, () => element("td", {}, "–"))
    : [element("td", { colSpan: 3 }, texts.say("cannot-play"))];
  const node = element("tr", {}, element("th", { scope: "row" }, watch), ...cells);
  node.style.setProperty("--series", `var(--series-${series})`);

  /** @param {Result} result */
  function show({ summary: { wins, games, meanMoves, secondsPerGame }, firstGame }) {
    const milliseconds = 1000 * secondsPerGame;
    // Rounded down, so that 100% means every game.
    cells[0].textContent = `${Math.floor((1000 * wins) / games) / 10}%`;
    cells[1].textContent = meanMoves === null ? "–" : texts.number(Math.round(meanMoves));
    cells[2].textContent = texts.number(Number(milliseconds.toPrecision(2)));
    if (!firstGame) return;
    watch.disabled = false;
    watch.onclick = scope.guard(() => [
      game.watch(firstGame),
      find("settings", HTMLDialogElement).close(),
    ]);
  }
  return { node, show };
}
