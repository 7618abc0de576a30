/**
 * The JavaScript starter as a program with a stopwatch. At the end it prints to standard error the
 * median microseconds from one of its answers to the next question: all of a turn that is not its own.
 */

import { readSync, writeSync } from "node:fs";
import { shortcuts } from "../../docs/bots/shortcuts.mjs";
import { quantile } from "./report.js";

const buffer = Buffer.alloc(1 << 16);

/** The next question, or nothing at the end of the game. */
function readLine() {
  let length = 0;
  do {
    const read = readSync(0, buffer, length, buffer.length - length, null);
    if (read === 0) return 0;
    length += read;
  } while (buffer[length - 1] !== 10);
  return length;
}

const waits = [];
for (let length = readLine(); length > 0; ) {
  const answer = Buffer.from(`${shortcuts(JSON.parse(buffer.toString("latin1", 0, length)))[0]}\n`);
  const answered = performance.now();
  writeSync(1, answer);
  length = readLine();
  waits.push(performance.now() - answered);
}
console.error(1000 * quantile(waits, 0.5));
