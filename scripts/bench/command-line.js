/** Times the `snake` command, from its start to its exit. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { printTable } from "./report.js";

/** @typedef {ReturnType<typeof timeCommandLine>} NativeGames */

const REPLAY_FILE = "target/bench.snake";

/** @param {string[]} words */
function snake(...words) {
  const began = performance.now();
  const output = execFileSync("target/release/snake", words, { encoding: "utf8", maxBuffer: 1e8 });
  return { output, milliseconds: performance.now() - began };
}

/** @param {import("./main.js").Plan} plan */
export function timeCommandLine({ boards, planners, seed }) {
  const games = boards.flatMap((board) =>
    planners
      .filter((planner) => planner !== "cruise" || /[02468](x|$)/.test(board))
      .map((planner) => {
        const game = [
          "--mode",
          "pixel",
          "--planner",
          planner,
          "--board",
          board,
          "--seed",
          String(seed),
        ];
        const play = snake("play", ...game, "--replay");
        writeFileSync(REPLAY_FILE, play.output);
        const verifyMs = snake("verify", REPLAY_FILE).milliseconds;
        return { board, planner, replay: play.output.trim(), playMs: play.milliseconds, verifyMs };
      }),
  );
  printTable(
    `Command line (ms; start-up alone takes ${snake("--help").milliseconds.toFixed(1)})`,
    games.map(({ board, planner, playMs, verifyMs }) => ({
      board,
      planner,
      play: playMs,
      verify: verifyMs,
    })),
  );
  return games;
}
