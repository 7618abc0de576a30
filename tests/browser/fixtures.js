import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { host } from "../../scripts/host.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const frozen = (name) => readFileSync(`tests/frozen/${name}`, "utf8").trim();

/** Runs the native command line. */
export const snake = (...args) =>
  execFileSync("cargo", ["run", "--quiet", "--", ...args], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

/** Runs in the page: frames come only from `runFrames`, so no test races the clock. */
function holdFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.framesWaiting = () => waiting.length;
  window.runFrames = async (count, gap = 1000 / 60) => {
    for (let frame = 0; frame < count; frame++) {
      await null;
      now += gap;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
}

/** The game in one tab, as a player meets it. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.loaded();
    return this;
  }

  async openHeld(query) {
    await this.page.addInitScript(holdFrames);
    await this.page.goto(this.url + query);
    await this.page.locator("#app").waitFor();
    await this.frames(1);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await expect(this.page.locator("#length")).not.toBeEmpty();
  }

  frames(count, gap) {
    return this.page.evaluate(([count, gap]) => runFrames(count, gap), [count, gap]);
  }

  /** With held frames: plays `count` moves, and spells them as `U`, `D`, `L` and `R`. */
  moves(count) {
    return this.page.evaluate(async (count) => {
      let letters = "";
      for (let frame = 0; letters.length < count && frame < 2000; frame++) {
        const [[x, y]] = game.snapshot().body;
        await runFrames(1);
        const [[toX, toY]] = game.snapshot().body;
        letters += { "0,-1": "U", "0,1": "D", "-1,0": "L", "1,0": "R" }[[toX - x, toY - y]] ?? "";
      }
      return letters;
    }, count);
  }

  /** With held frames: steers to the next food by `steer`, and eats it. */
  async eat(steer = (direction) => this.press(`Arrow${direction}`)) {
    const length = await this.get("length");
    while ((await this.get("length")) === length) {
      const { body, food, width, height, status } = await this.snapshot();
      expect(status).not.toBe("dead");
      const [[x, y], neck = [x - 1, y]] = body;
      const [[direction]] = Object.entries({
        Up: [x, y - 1],
        Down: [x, y + 1],
        Left: [x - 1, y],
        Right: [x + 1, y],
      })
        .filter(([, [x, y]]) => x >= 0 && y >= 0 && x < width && y < height)
        .filter(([, cell]) => ![neck, ...body].some((taken) => String(taken) === String(cell)))
        .map(([name, [x, y]]) => [name, Math.hypot(x - food[0], y - food[1])])
        .sort((a, b) => a[1] - b[1]);
      await steer(direction);
      await this.moves(1);
    }
  }

  /** With held frames: runs on until the snake hits something. */
  async crash() {
    await this.moves(99);
    expect(await this.get("status")).toBe("dead");
  }

  snapshot() {
    return this.page.evaluate(() => game.snapshot());
  }

  get(name) {
    return this.page.evaluate((name) => game[name], name);
  }

  setup() {
    return this.page.evaluate(() => game.setup());
  }

  reaches(status) {
    return expect.poll(() => this.get("status"), { timeout: 60_000, intervals: [50] }).toBe(status);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses buttons in turn. With held frames, it lets the page show the result of each. */
  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.page.evaluate(() => window.runFrames?.(1));
    }
  }

  /** Opens the settings dialog at one of its sections. */
  async section(name) {
    await this.click("Settings");
    await this.page.locator("details", { hasText: name }).evaluate((details) => {
      details.open = true;
    });
  }

  /** Changes settings in the dialog, by their labels. */
  async choose(settings) {
    await this.click("Settings");
    for (const [label, value] of Object.entries(settings)) {
      const field = this.page.getByRole("dialog").getByLabel(label, { exact: true });
      if (typeof value === "boolean") await field.setChecked(value);
      else if (["Board", "Seed"].includes(label)) await field.fill(value).then(() => field.blur());
      else await field.selectOption(value);
    }
    await this.page.locator("#close-settings").click();
    await this.page.evaluate(() => window.runFrames?.(1));
  }

  /** Plays a few moves by autoplay, and pauses. */
  async playSome() {
    await this.click("Start autoplay");
    await expect.poll(() => this.get("moves")).toBeGreaterThan(4);
    await this.click("Pause");
    return this.snapshot();
  }

  get notices() {
    return this.page.locator(".notice:visible p");
  }

  get banner() {
    return this.page.locator("#banner");
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Fills the storage from a page that is not the game. */
  async store(records) {
    await this.page.route(`${this.url}blank`, (route) => route.fulfill({ body: "" }));
    await this.page.goto(`${this.url}blank`);
    await this.page.evaluate((records) => Object.assign(localStorage, records), records);
  }
}

export const test = base.extend({
  /** The built site, under a sub-path. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await host("dist");
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Whatever no test should meet. A test that provokes a fault empties it. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("dialog", (dialog) => faults.push(`a blocking ${dialog.type()}`));
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/(127\.0\.0\.1|localhost):/.test(request.url()))
          faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  player: ({ page, site }, use) => use(new Player(page, site.url)),
});
