import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

/** Waits until the service worker has the site in its cache. */
export const installed = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);

/** A copy of the source. `deploy(n)` builds it into `dist`, as a page that sets `window.release`. */
export function checkout(testInfo) {
  const folder = testInfo.outputPath("checkout");
  for (const part of ["index.html", "www", "pkg"]) {
    cpSync(part, join(folder, part), { recursive: true });
  }
  return {
    dist: join(folder, "dist"),
    deploy(release, env) {
      appendFileSync(join(folder, "www/main.js"), `window.release = ${release};`);
      execFileSync("node", [resolve("scripts/build-site.js")], {
        cwd: folder,
        env: { ...process.env, ...env },
        stdio: "pipe",
      });
    },
  };
}
