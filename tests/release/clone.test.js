import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";

const repository = pathToFileURL(".").href;
const folder = mkdtempSync(join(tmpdir(), "snake-release-"));
after(() => rmSync(folder, { recursive: true }));

test("a clone runs make run", async (t) => {
  const clone = join(folder, "a clone");
  execFileSync("git", ["clone", "--quiet", repository, clone]);
  const make = spawn("make", ["run", "PORT=0"], {
    cwd: clone,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => process.kill(-make.pid));
  let url;
  for await (const line of createInterface(make.stdout)) {
    url = line.match(/http:\/\/localhost:\d+\//)?.[0];
    if (url) break;
  }
  assert.ok(url, "make run printed no address");

  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator("canvas").press("ArrowDown");
  await page.waitForFunction(() => game.moves > 0);
});

test("cargo install --git gives a working snake", () => {
  execFileSync("cargo", ["install", "--quiet", "--git", repository, "--root", folder]);
  const output = execFileSync(join(folder, "bin/snake"), [
    "bench",
    "--board",
    "6x6",
    "--games",
    "3",
    "--json",
  ]);
  assert.equal(JSON.parse(output).wins, 3);
});
