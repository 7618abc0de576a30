/** Compare planners: the form, its progress and its table. */

import { SnakeGame } from "../../../pkg/wasm_snake.js";
import { element } from "../../game/dom.js";
import { refusalOf } from "../../game/refusal.js";
import { drawChart } from "./chart.js";

/** @import { Options, PlannerName, TrialSummary } from "../../../pkg/wasm_snake.js" */
/** @import { Site } from "../site.js" */
/** @import { Report, Request } from "./worker.js" */

const MOST_GAMES = 10_000;

/**
 * @param {Site} site
 * @param {URL} workerUrl
 */
export function listenToCompare(site, workerUrl) {
  const { scope, texts, find, notices } = site;
  const form = find("compare-form", HTMLFormElement);
  const progress = find("compare-progress", HTMLProgressElement);
  const choices = SnakeGame.choices();
  /** @type {Worker | undefined} */
  let worker;

  for (const select of form.querySelectorAll("select")) {
    for (const value of choices[/** @type {keyof typeof choices} */ (select.name)]) {
      const option = select.appendChild(new Option(value, value));
      option.dataset.text = value;
    }
  }

  /**
   * @param {"running" | "done" | "cancelled" | "failed"} state
   * @param {Worker} [next]
   */
  function enter(state, next) {
    worker?.terminate();
    worker = next;
    find("compare-run").dataset.text = worker ? "cancel" : "run";
    find("compare-caption").dataset.text = `compare-${state}`;
    texts.translate(find("planners"));
  }

  /** @param {Options} options @param {number} games */
  function start(options, games) {
    const planners = choices.planner.filter(
      (planner) => !refusalOf(() => SnakeGame.check({ ...options, planner })),
    );
    const rows = choices.planner.map((planner, i) =>
      row(site, { ...options, planner }, i, planners.includes(planner)),
    );
    /** @type {(TrialSummary | undefined)[]} */
    const summaries = [];
    find("compare-rows").replaceChildren(...rows.map(({ node }) => node));
    find("compare-results").hidden = false;
    drawChart(site, summaries);
    [progress.max, progress.value] = [games * planners.length, 0];

    const started = startWorker(workerUrl);
    enter(started ? "running" : "failed", started);
    if (!started) return;
    scope.on(started, "message", ({ data }) => {
      const report = /** @type {Report} */ (data);
      for (const { planner, summary } of report.results) {
        summaries[choices.planner.indexOf(planner)] = summary;
        rows[choices.planner.indexOf(planner)].show(summary);
      }
      if (report.results.length > 0) drawChart(site, summaries);
      progress.value = report.progress;
      if (progress.value === progress.max) enter("done");
    });
    scope.on(started, "error", () => enter("failed"));
    started.postMessage(/** @satisfies {Request} */ ({ options, games, planners }));
    find("compare-run").scrollIntoView();
  }

  scope.on(form, "submit", (event) => {
    event.preventDefault();
    if (worker) return enter("cancelled");
    const typed = find("compare-games", HTMLInputElement).value;
    const games = Number(typed.normalize("NFKC"));
    if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) {
      const details = { setting: "game-count", value: typed, allowed: `1 – ${MOST_GAMES}` };
      return notices.tell(() => notices.explain({ code: "bad-value", details }));
    }
    const options = {
      mode: /** @type {const} */ ("classic"),
      ...Object.fromEntries(new FormData(form)),
    };
    if (notices.attempt(() => SnakeGame.check(options))) start(options, games);
  });
}

/** @param {URL} url */
function startWorker(url) {
  try {
    return new Worker(url, { type: "module" });
  } catch {
    // A sandboxed frame may start none.
    return undefined;
  }
}

/**
 * @param {Site} site
 * @param {Options & { planner: PlannerName }} options Of the planner's first game.
 * @param {number} series
 * @param {boolean} plays
 */
function row({ game, shell, scope, texts, sheets }, options, series, plays) {
  const { planner } = options;
  const onclick = scope.guard(() => {
    game.newGame(options);
    shell.flip({ showPlan: true });
    game.setAutoplay(true);
    sheets.leave();
  });
  const watch = element(
    "button",
    { type: "button", disabled: !plays, onclick },
    `▶\uFE0E ${planner}`,
  );
  watch.setAttribute("aria-label", texts.say("watch-first-game", { planner }));
  const cells = plays
    ? ["0", "–", "–", "–"].map((text) => element("td", {}, text))
    : [element("td", { colSpan: 4 })];
  if (!plays) cells[0].dataset.text = "cannot-play";
  const node = element("tr", {}, element("th", { scope: "row" }, watch), ...cells);
  node.style.setProperty("--series", `var(--series-${series})`);

  /** @param {TrialSummary} summary */
  function show({ wins, games, meanMoves, secondsPerGame }) {
    cells[0].textContent = texts.number(games);
    // Rounded down, so that 100% means every game.
    cells[1].textContent = `${Math.floor((1000 * wins) / games) / 10}%`;
    cells[2].textContent = meanMoves === null ? "–" : texts.number(Math.round(meanMoves));
    cells[3].textContent = texts.number(Number((1000 * secondsPerGame).toPrecision(2)));
  }
  return { node, show };
}
