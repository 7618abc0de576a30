/** The built site in Chromium, served gzipped as a static host would, with stopwatches in it. */

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../chromium.js";
import { host } from "../host.js";

/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */

const FOLDER = "target/bench-site";

/** Runs in the page: notes the script time of each frame with its events, and each task over 50 ms. */
function addStopwatches() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.longTasks = [];
  // The game delivers its events in microtasks, whose listeners may give commands that queue more.
  window.microtasksDone = async () => {
    for (let generation = 0; generation < 8; generation++) await null;
  };
  window.requestAnimationFrame = (callback) =>
    request(async (now) => {
      const began = performance.now();
      callback(now);
      await microtasksDone();
      window.frameEnded = performance.now();
      window.firstFrameEnded ??= frameEnded;
      frameTimes.push(frameEnded - began);
      window.afterFrame?.();
    });
  new PerformanceObserver((list) => {
    longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

export async function openLab() {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync("dist", FOLDER, { recursive: true });
  for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
    const path = join(FOLDER, name);
    if (/\.(html|css|js|wasm)$/.test(name))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  const site = await host(FOLDER, {
    gzip: true,
    // An isolated page has a clock of 5 µs instead of 100.
    setHeaders(response) {
      response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    },
  });
  const browser = await chromium.launch(launchOptions);

  return {
    version: browser.version(),

    /**
     * Opens the game in a browser that has never seen it.
     * @param {object} parameters
     * @param {boolean} [slowPhone] Throttles the CPU 4 times, and the network to 1.6 Mbit/s.
     */
    async open(parameters, slowPhone = false) {
      const phone = {
        viewport: { width: 390, height: 844 },
        deviceScaleFactor: 3,
        hasTouch: true,
        isMobile: true,
      };
      const page = await browser.newPage({ serviceWorkers: "block", ...(slowPhone ? phone : {}) });
      page.setDefaultTimeout(600_000);
      const devtools = await page.context().newCDPSession(page);
      if (slowPhone) {
        const bytes = 1_600_000 / 8;
        const network = {
          offline: false,
          latency: 150,
          downloadThroughput: bytes,
          uploadThroughput: bytes,
        };
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", network);
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      }
      await page.addInitScript(addStopwatches);
      const query = new URLSearchParams(
        Object.entries(parameters).map(([name, value]) => [name, String(value)]),
      );
      await page.goto(`${site.url}?${query}`);
      await page.waitForFunction(() => window.firstFrameEnded, null, { polling: 50 });
      return Object.assign(page, { devtools });
    },

    async close() {
      await browser.close();
      site.close();
    },
  };
}

/**
 * Lets a saved game play on for a while, by autoplay.
 * @param {import("@playwright/test").Page} page
 * @param {string} saved
 * @param {number} milliseconds
 * @param {string} [rival] Makes it a race.
 */
export async function playOn(page, saved, milliseconds, rival) {
  await page.evaluate(({ saved, rival }) => game.load(saved, true, rival), { saved, rival });
  await page.waitForTimeout(100);
  return page.evaluate(async (milliseconds) => {
    frameTimes.length = longTasks.length = 0;
    game.resume();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return { frames: frameTimes, tasks: longTasks };
  }, milliseconds);
}
