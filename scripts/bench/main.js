/** Times each feature through each interface, on a fresh seed, and checks the page's targets. */

import { randomInt } from "node:crypto";
import { cpus } from "node:os";
import { timeCommandLine } from "./command-line.js";
import { openLab } from "./lab.js";
import { timePage } from "./page.js";
import { timeSnakeGame } from "./snake-game.js";
import { checkTargets } from "./targets.js";

/** @typedef {typeof plan} Plan */
const plan = {
  boards: (process.env.BOARDS || "10x10,20x20,15x17,30x30,64x64").split(","),
  planners: (process.env.PLANNERS || "streets,astar,astar-cruise,cruise,tail-chase").split(","),
  seed: Number(process.env.SEED || randomInt(2 ** 31)),
};

const lab = await openLab();
console.log(`SEED=${plan.seed}, ${cpus()[0].model}, Chromium ${lab.version}`);
const native = timeCommandLine(plan);
const games = await timeSnakeGame(lab, plan, native);
const pages = await timePage(lab, games);
await checkTargets(lab, plan.seed, pages);
await lab.close();
