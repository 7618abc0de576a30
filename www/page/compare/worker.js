/** Lets the planners play the same seeds, off the page's thread. The page cancels by ending it. */

import init, { PlannerTrial } from "../../../pkg/wasm_snake.js";

/** @import { Options, PlannerName, TrialSummary } from "../../../pkg/wasm_snake.js" */
/** @typedef {{ options: Options, planners: PlannerName[], games: number }} Request */
/** @typedef {{ planner: PlannerName, summary: TrialSummary }} Result */
/** @typedef {{ progress: number, results: Result[] }} Report */

/** Quick games are reported in batches, so that the page is not flooded. */
const REPORT_EVERY_MS = 250;

/** @param {Request} request */
async function compare({ options, planners, games }) {
  await init({ module_or_path: new URL("../../../pkg/wasm_snake_bg.wasm", import.meta.url) });
  const trials = planners.map((planner) => new PlannerTrial({ ...options, planner }));
  const reportedGames = planners.map(() => 0);
  let reportedAt = 0;

  function report() {
    const results = trials.flatMap((trial, i) => {
      const summary = trial.summary();
      if (summary.games === reportedGames[i]) return [];
      reportedGames[i] = summary.games;
      return { planner: planners[i], summary };
    });
    const progress = trials.reduce((sum, trial) => sum + trial.progress, 0);
    postMessage(/** @satisfies {Report} */ ({ progress, results }));
    reportedAt = performance.now();
  }

  for (let round = 0; round < games; round++) {
    // They take turns, so that a slow planner does not hide the results of a quick one.
    for (let playing = trials; playing.length > 0; ) {
      if (performance.now() - reportedAt > REPORT_EVERY_MS) report();
      playing = playing.filter((trial) => !trial.playOn());
    }
  }
  report();
}

// Only a reported error reaches the page: a rejection would not.
addEventListener("message", ({ data }) => compare(data).catch(reportError));
