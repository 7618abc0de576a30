/** Lets the planners play the same seeds, off the page's thread. The page cancels by ending it. */

import init, { PlannerTrial } from "../../pkg/wasm_snake.js";

/** @import { Options, PlannerName, TrialSummary } from "../../pkg/wasm_snake.js" */
/** @typedef {{ options: Options, planners: PlannerName[], games: number }} Request */
/** @typedef {{ planner: PlannerName, summary: TrialSummary, firstGame?: string }} Result */

/** Quick games are reported in batches, so that the page is not flooded. */
const REPORT_EVERY_MS = 250;

/** @param {Request} request */
async function compare({ options, planners, games }) {
  await init({ module_or_path: new URL("../../pkg/wasm_snake_bg.wasm", import.meta.url) });
  const entrants = planners.map((planner) => ({
    planner,
    trial: new PlannerTrial({ ...options, planner }),
    reportedAt: 0,
  }));
  for (let round = 1; round <= games; round++) {
    for (const entrant of entrants) {
      const { planner, trial, reportedAt } = entrant;
      trial.playGame();
      if (round > 1 && round < games && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
      entrant.reportedAt = performance.now();
      const firstGame = round === 1 ? trial.firstGame() : undefined;
      postMessage(/** @satisfies {Result} */ ({ planner, summary: trial.summary(), firstGame }));
    }
  }
}

// Only a reported error reaches the page: a rejection would not.
addEventListener("message", ({ data }) => compare(data).catch(reportError));
