import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";

/** Runs a server until the test ends, and returns the address that it prints. */
export async function startServer(t, command, args, options) {
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(command, args, { ...options, detached: true, stdio });
  for await (const line of createInterface(server.stdout)) {
    const url = stripVTControlCharacters(line).match(/http:\/\/localhost:\d+\//)?.[0];
    if (!url) continue;
    t.after(() => process.kill(-server.pid));
    return url;
  }
  assert.fail(`${command} printed no address`);
}

/** Opens `url` in Chromium until the test ends. */
export async function visit(t, url) {
  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.on("pageerror", (error) => t.diagnostic(String(error)));
  await page.goto(url);
  return page;
}
