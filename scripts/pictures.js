/** Has the game draw its own icons, link preview and README picture. Run `make wasm` first. */

import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { host } from "./host.js";

/** @typedef {{ options: object, length: number, side: number, crop?: number }} Scene */

/**
 * Runs in the page: lets autoplay reach each scene's length, and puts the boards side by side.
 * @param {{ scenes: Scene[], card?: { width: number, height: number } }} picture With a card, the
 * boards lie in the middle of one of that size.
 */
async function draw({ scenes, card }) {
  const { SnakeGame } = await import(new URL("pkg/wasm_snake.js", location.href).href);
  const gap = 24;
  const sides = scenes.map(({ side, crop = 0 }) => side - 2 * crop);
  const width = sides.reduce((sum, side) => sum + gap + side);
  const height = Math.max(...sides);
  const picture = Object.assign(document.createElement("canvas"), card ?? { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
  if (card) {
    context.fillStyle = "#1d2b1f";
    context.fillRect(0, 0, card.width, card.height);
    context.translate((card.width - width) / 2, (card.height - height) / 2);
  }
  let left = 0;
  for (const [i, { options, length, side, crop = 0 }] of scenes.entries()) {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const game = new SnakeGame(canvas, { ...options, speed: 0, motion: false });
    game.setAutoplay(true);
    while (game.length < length) {
      game.step();
      while (game.tick(0));
    }
    context.drawImage(canvas, left - crop, -crop);
    left += sides[i] + gap;
  }
  return picture.toDataURL().split(",")[1];
}

const icon = { options: { board: "4x4", seed: 3 }, length: 9 };
/** @param {number} side */
const bothModes = (side) => [
  { options: { seed: 1 }, length: 62, side },
  { options: { mode: "classic", board: "16x16", seed: 1, showPlan: true }, length: 110, side },
];
const PICTURES = {
  "www/icons/favicon.png": { scenes: [{ ...icon, side: 96, crop: 16 }] },
  "www/icons/icon-192.png": { scenes: [{ ...icon, side: 288, crop: 48 }] },
  "www/icons/icon-512.png": { scenes: [{ ...icon, side: 768, crop: 128 }] },
  "www/icons/maskable.png": { scenes: [{ ...icon, side: 576 }] },
  "www/icons/preview.png": { scenes: bothModes(576), card: { width: 1200, height: 630 } },
  "docs/game.png": { scenes: bothModes(384) },
};

const site = await host(".");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(site.url);
await page.waitForFunction(() => "game" in window);
for (const [path, picture] of Object.entries(PICTURES)) {
  await writeFile(path, await page.evaluate(draw, picture), "base64");
}
await browser.close();
site.close();
