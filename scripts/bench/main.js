/** Times each feature through each interface, on a fresh seed, and checks the targets. */

import { cpus } from "node:os";
import { timeBots } from "./bots.js";
import { timeCommandLine } from "./command-line.js";
import { timeFeatures } from "./features.js";
import { openLab } from "./lab.js";
import { timePage } from "./page.js";
import { plan } from "./plan.js";
import { timeRescues } from "./rescue.js";
import { timeSnakeGame } from "./snake-game.js";
import { checkTargets } from "./targets.js";

const lab = await openLab();
console.log(`SEED=${plan.seed}, ${cpus()[0].model}, Chromium ${lab.version}`);
const games = await timeSnakeGame(lab, timeCommandLine());
const pages = await timePage(lab, games);
await timeRescues(lab);
await timeFeatures(lab, games);
const turns = await timeBots(lab);
await checkTargets(lab, pages, turns);
await lab.close();
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
