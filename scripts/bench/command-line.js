/** Times the `snake` command, from its start to its exit. */

import { spawnSync } from "node:child_process";
import { label, matches, optionsOf, plan } from "./plan.js";
import { printTable } from "./report.js";

/** @typedef {ReturnType<typeof timeCommandLine>} NativeGames */

/**
 * Runs `snake` on one thread.
 * @param {string[]} words
 * @param {Record<string, unknown>} [flags]
 * @param {string} [input]
 */
export function snake(words, flags = {}, input = "") {
  const all = [...words, ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`)];
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const began = performance.now();
  const ran = spawnSync("target/release/snake", all, {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  if (ran.status !== 0) throw new Error(`snake ${all.join(" ")}: ${ran.error ?? ran.stderr}`);
  return { output: ran.stdout.trim(), notes: ran.stderr, milliseconds: performance.now() - began };
}

export function timeCommandLine() {
  const games = matches.map((match) => {
    const play = snake(["play", "--replay"], {
      ...optionsOf(match),
      mode: "pixel",
      seed: plan.seed,
    });
    const verify = snake(["verify", "-"], {}, play.output);
    return { match, replay: play.output, play: play.milliseconds, verify: verify.milliseconds };
  });
  printTable(
    `Command line (ms; start-up alone takes ${snake(["--help"]).milliseconds.toFixed(1)})`,
    games.map(({ match, play, verify }) => ({ ...label(match), play, verify })),
  );
  return games;
}
