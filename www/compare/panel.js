/** Compare planners: the form, its progress and its table. */

import { SnakeGame } from "../../pkg/wasm_snake.js";
import { guarded, on } from "../guard.js";
import { canPlay } from "../refusal.js";
import { say, sayNumber } from "../texts/say.js";
import { byId, element } from "../ui/dom.js";
import { attempt, notify } from "../ui/notices.js";
import { drawChart } from "./chart.js";

/** @import { PlannerName, TrialSummary } from "../../pkg/wasm_snake.js" */
/** @import { Report, Request, Result } from "./worker.js" */

const MOST_GAMES = 10_000;

/**
 * @param {import("../session.js").Session} session
 * @param {URL} workerUrl
 */
export function listenToCompare(session, workerUrl) {
  const progress = byId("compare-progress", HTMLProgressElement);
  const all = [...byId("planner", HTMLSelectElement).options].map(
    (option) => /** @type {PlannerName} */ (option.value),
  );
  /** @type {Worker | undefined} */
  let worker;

  /** @param {Worker | undefined} next */
  function setWorker(next) {
    worker?.terminate();
    worker = next;
    const button = byId("compare-run");
    button.dataset.text = worker ? "cancel" : "run";
    button.textContent = say(worker ? "cancel" : "run");
  }

  /** @param {Request} request */
  function start(request) {
    const { planners, games } = request;
    const rows = new Map(
      all.map((planner, i) => [planner, row(session, planner, i, planners.includes(planner))]),
    );
    /** @type {(TrialSummary | undefined)[]} */
    const summaries = [];
    byId("compare-rows").replaceChildren(...[...rows.values()].map(({ node }) => node));
    byId("compare-caption").textContent = "";
    byId("compare-results").hidden = false;
    drawChart(summaries);
    progress.max = games * planners.length;
    progress.value = 0;

    const started = new Worker(workerUrl, { type: "module" });
    on(started, "message", ({ data }) => {
      const report = /** @type {Report} */ (data);
      for (const result of report.results) {
        rows.get(result.planner)?.show(result);
        summaries[all.indexOf(result.planner)] = result.summary;
        byId("compare-caption").textContent = say("compare-caption", {
          board: result.summary.board.replace("x", "×"),
          games: result.summary.games,
        });
      }
      if (report.results.length > 0) drawChart(summaries);
      progress.value = report.progress;
      if (progress.value === progress.max) setWorker(undefined);
    });
    on(started, "error", () => {
      setWorker(undefined);
      notify(say("compare-failed"));
    });
    started.postMessage(request);
    setWorker(started);
    byId("compare-form").scrollIntoView();
  }

  on(byId("compare-form"), "submit", (event) => {
    event.preventDefault();
    if (worker) return setWorker(undefined);
    byId("dialog-notices").replaceChildren();
    const [board, typedGames, seed] = ["board", "games", "seed"].map(
      (name) => byId(`compare-${name}`, HTMLInputElement).value,
    );
    const games = Number(typedGames.normalize("NFKC"));
    if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) {
      const details = {
        setting: say("game-count"),
        value: typedGames,
        allowed: `1 – ${MOST_GAMES}`,
      };
      return notify(say("bad-value", details));
    }
    const options = { board, seed };
    if (!attempt(() => SnakeGame.check(options))) return;
    start({ options, games, planners: all.filter((planner) => canPlay({ board, planner })) });
  });
}

/**
 * @param {import("../session.js").Session} session
 * @param {PlannerName} planner
 * @param {number} series
 * @param {boolean} plays
 */
function row(session, planner, series, plays) {
  const watch = element("button", { type: "button", disabled: true }, `▶\uFE0E ${planner}`);
  watch.setAttribute("aria-label", say("watch-first-game", { planner }));
  const cells = plays
    ? Array.from({ length: 3 }, () => element("td", {}, "–"))
    : [element("td", { colSpan: 3 }, say("cannot-play"))];
  const node = element("tr", {}, element("th", { scope: "row" }, watch), ...cells);
  node.style.setProperty("--series", `var(--series-${series})`);

  /** @param {Result} result */
  function show({ summary: { wins, games, meanMoves, secondsPerGame }, firstGame }) {
    const milliseconds = 1000 * secondsPerGame;
    // Rounded down, so that 100% means every game.
    cells[0].textContent = `${Math.floor((1000 * wins) / games) / 10}%`;
    cells[1].textContent = meanMoves === null ? "–" : sayNumber(Math.round(meanMoves));
    cells[2].textContent = sayNumber(Number(milliseconds.toPrecision(2)));
    if (!firstGame) return;
    watch.disabled = false;
    watch.onclick = guarded(
      () => session.watch(firstGame) && byId("settings", HTMLDialogElement).close(),
    );
  }
  return { node, show };
}
