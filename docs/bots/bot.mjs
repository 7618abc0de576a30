import { createInterface } from "node:readline";
import { shortcuts } from "./shortcuts.mjs";

for await (const line of createInterface({ input: process.stdin })) {
  console.log(shortcuts(JSON.parse(line))[0]); // "up" becomes "u".
}
