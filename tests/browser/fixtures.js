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
    await this.open(query);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  async loaded() {
    await this.page.locator("#app").waitFor();
    await this.page.evaluate(() => window.runFrames?.(1));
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
      const direction = await this.page.evaluate(() => {
        const {
          body: [[x, y]],
          food,
        } = game.snapshot();
        const cells = { up: [x, y - 1], down: [x, y + 1], left: [x - 1, y], right: [x + 1, y] };
        const far = (way) => Math.hypot(cells[way][0] - food[0], cells[way][1] - food[1]);
        return game
          .ways()
          .sort((a, b) => far(a) - far(b))[0]
          .replace(/./, (first) => first.toUpperCase());
      });
      expect(await this.get("status")).not.toBe("dead");
      await steer(direction);
      await this.moves(1);
    }
  }

  /** With held frames: runs on until the snake hits something. */
  async crash() {
    if ((await this.get("status")) !== "playing")
      await this.page.evaluate(() => game.steer(game.ways()[0]));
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
    for (const name of names) await this.use(typeof name === "string" ? this.button(name) : name);
  }

  /** Presses a control deliberately: too late to be the second half of a double tap. */
  async use(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const spot = { x: x + width / 2, y: y + height / 2 };
    const { last } = this;
    if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 45)
      await this.page.waitForTimeout(Math.max(0, last.time + 520 - Date.now()));
    const byTouch = await this.page.evaluate(() => matchMedia("(pointer: coarse)").matches);
    await (byTouch ? control.tap() : control.click());
    this.last = { ...spot, time: Date.now() };
    await this.page.evaluate(() => window.runFrames?.(1));
  }

  /** Two quick presses on the spot where `control` is. */
  async doubleTap(control) {
    await this.page.waitForTimeout(520);
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
    // The page goes by the events' own times, so a slow machine cannot part the two.
    const timestamp = Date.now() / 1000;
    for (const type of ["Pressed", "Released", "Pressed", "Released"]) {
      await session.send("Input.dispatchMouseEvent", { type: `mouse${type}`, ...spot, timestamp });
      await this.page.evaluate(() => window.runFrames?.(1));
    }
    this.last = { ...spot, time: Date.now() };
  }

  /** Waits until the result card takes presses. */
  async result() {
    await expect(this.card).toBeVisible();
    await this.page.waitForTimeout(750);
  }

  /** Opens the autoplay panel, which holds Compare planners. */
  autoplayPanel() {
    return this.click("Settings", "Autoplay");
  }

  /** Starts a game from the New game sheet. Its tiles go by their values, as `{ mode: "classic" }`. */
  async newGame({ custom, seed, ...tiles } = {}) {
    await this.click("New game");
    for (const [name, value] of Object.entries({ ...tiles, ...(custom && { board: "custom" }) }))
      await this.use(this.page.locator(`.tiles [name=${name}][value="${value}"]`));
    if (custom) await this.page.getByLabel("Width × height").fill(custom);
    if (seed) await this.page.locator("#seed").fill(seed);
    await this.click("Play");
  }

  /** Flips a switch in Settings. */
  flip(name) {
    return this.click("Settings", this.page.getByRole("switch", { name }), "Close");
  }

  /** The rows of one of the lists in Games and scores. */
  rows(list) {
    return this.page.locator(`#${list} li:not(.none)`);
  }

  rowButton(list, name, index = 0) {
    return this.rows(list).nth(index).getByRole("button", { name, exact: true });
  }

  /** Presses `name`, and picks a file with these `contents`. */
  async pickFile(name, contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.click(name);
    await (await chooser).setFiles({
      name: "a",
      mimeType: "text/plain",
      buffer: Buffer.from(contents),
    });
  }

  async secondTab() {
    return new Player(await this.page.context().newPage(), this.url);
  }

  /** Plays a few moves by autoplay, and pauses. */
  async playSome() {
    await this.click("Start autoplay");
    await expect.poll(() => this.get("moves")).toBeGreaterThan(4);
    await this.click("Pause");
    return this.snapshot();
  }

  get notices() {
    return this.page.locator(".notice:visible p, .message:visible");
  }

  get card() {
    return this.page.locator("#card");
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
