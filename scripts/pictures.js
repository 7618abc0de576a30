/** Has the game draw its own icons and the README's picture. Run `make wasm` first. */

import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { host } from "./host.js";

/**
 * Runs in the page: lets autoplay reach each scene's length, and puts the boards side by side.
 * @param {{ options: object, length: number, side: number, crop?: number }[]} scenes
 */
async function draw(scenes) {
  const { SnakeGame } = await import(new URL("pkg/wasm_snake.js", location.href).href);
  const gap = 24;
  const sides = scenes.map(({ side, crop = 0 }) => side - 2 * crop);
  const picture = Object.assign(document.createElement("canvas"), {
    width: sides.reduce((sum, side) => sum + gap + side),
    height: Math.max(...sides),
  });
  let left = 0;
  for (const [i, { options, length, side, crop = 0 }] of scenes.entries()) {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const game = new SnakeGame(canvas, { ...options, speed: 0, motion: false });
    game.setAutoplay(true);
    while (game.length < length) {
      game.step();
      while (game.tick(0));
    }
    picture.getContext("2d")?.drawImage(canvas, left - crop, -crop);
    left += sides[i] + gap;
  }
  return picture.toDataURL().split(",")[1];
}

const icon = { options: { board: "4x4", seed: 3 }, length: 9 };
const PICTURES = {
  "www/icons/favicon.png": [{ ...icon, side: 96, crop: 16 }],
  "www/icons/icon-192.png": [{ ...icon, side: 288, crop: 48 }],
  "www/icons/icon-512.png": [{ ...icon, side: 768, crop: 128 }],
  "www/icons/maskable.png": [{ ...icon, side: 576 }],
  "docs/game.png": [
    { options: { seed: 1 }, length: 62, side: 384 },
    {
      options: { mode: "classic", board: "16x16", seed: 1, showPlan: true },
      length: 110,
      side: 384,
    },
  ],
};

const site = await host(".");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(site.url);
await page.locator("#app").waitFor();
for (const [path, scenes] of Object.entries(PICTURES)) {
  await writeFile(path, await page.evaluate(draw, scenes), "base64");
}
await browser.close();
site.close();
