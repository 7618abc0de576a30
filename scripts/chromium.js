/** How the tests, the benchmarks and the pictures start Chromium. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** With no path, Playwright uses its own download. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM || findOnPath(["chromium", "chromium-browser", "google-chrome"]),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
};
