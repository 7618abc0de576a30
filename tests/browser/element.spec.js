import { readFileSync } from "node:fs";
import { test as base, expect, PHONE } from "./fixtures.js";

const EXAMPLE = readFileSync("docs/embedding.md", "utf8").match(/```html\n(.*?)```/s)[1];
const SCRIPT = '<script type="module" src="snake-game.js"></script>';
const TALL = '<div style="height: 3000px"></div>';

const test = base.extend({
  /** Opens someone else's page, and returns its first game, which is also `window.tag`. */
  embed: ({ page, site }, use) =>
    use(async (html, { script = SCRIPT, headers } = {}) => {
      const head =
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
      const body = `<!doctype html>${head}${script}${html}`;
      await page.route(`${site.url}blog`, (route) =>
        route.fulfill({ contentType: "text/html; charset=utf-8", headers, body }),
      );
      await page.goto(`${site.url}blog`);
      await page.evaluate(async () => {
        await customElements.whenDefined("snake-game");
        window.tag = document.querySelector("snake-game");
      });
      return page.locator("snake-game").first();
    }),
});

const get = (tag, name) => tag.evaluate(({ game }, name) => game[name], name);
const reaches = (tag, status) => expect.poll(() => get(tag, "status")).toBe(status);
const button = (tag, name) => tag.getByRole("button", { name, exact: true });

/** How many frames the page asks for in a while. */
const framesRequested = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count++;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, 300));
    window.requestAnimationFrame = request;
    return count;
  });

test("the example in the docs plays to a result, and stores nothing", async ({ embed, page }) => {
  const tag = await embed(EXAMPLE, { script: "" });
  expect(await tag.evaluate(({ game }) => game.setup())).toMatchObject({
    mode: "classic",
    board: "16x16",
  });
  await button(tag, "Mute").click();
  await page.keyboard.press("ArrowDown");
  await reaches(tag, "dead");
  await expect(tag.locator("#moves")).toHaveText(String(await get(tag, "moves")));
  await expect(button(tag, "Play again")).toBeVisible();
  expect(await page.context().storageState({ indexedDB: true })).toEqual({
    cookies: [],
    origins: [],
  });
  expect(await page.evaluate(() => [sessionStorage.length, history.state])).toEqual([0, null]);
});

test("it keeps no scores, so it never says that a game does not count", async ({ embed }) => {
  const tag = await embed('<snake-game board="4x4" speed="0" autoplay></snake-game>');
  await tag.evaluate(({ game }) => game.advance(1));
  await expect(tag.locator("#moves")).toHaveText("1");
  await expect(tag.locator("#note")).toHaveText("streets");
  await tag.evaluate(({ game }) => game.advance());
  await expect(tag.locator("#card-verdict")).toHaveText("Autoplay steered");
});

test("it takes keys only while focused, and says so", async ({ embed, page }) => {
  const tag = await embed(`<input><snake-game board="40x40"></snake-game>${TALL}`);
  const hint = tag.getByText("Click to play");
  await expect(hint).toBeVisible();
  await page.locator("body > input").pressSequentially("sword t");
  await expect(page.locator("body > input")).toHaveValue("sword t");
  expect(await get(tag, "status")).toBe("ready");

  await page.keyboard.press("Tab");
  await expect(hint).toBeHidden();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await expect.poll(() => get(tag, "moves")).toBeGreaterThan(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.locator("body > input").focus();
  await reaches(tag, "paused");
  await expect(hint).toBeVisible();
});

test("it runs from a classic script, even one that is included twice", async ({ embed }) => {
  const script = '<script src="snake-game.js"></script>'.repeat(2);
  await reaches(await embed("<snake-game autoplay></snake-game>", { script }), "playing");
});

test("the docs name every attribute", async ({ embed }) => {
  const tag = await embed("<snake-game></snake-game>");
  const [table] = readFileSync("docs/embedding.md", "utf8").match(/^\| Attribute.*?\n\n/ms);
  for (const name of await tag.evaluate((tag) => tag.constructor.observedAttributes)) {
    expect(table).toContain(`\`${name}\``);
  }
});

test("a wheel over it scrolls the page", async ({ embed, page }) => {
  await (await embed(`<snake-game></snake-game>${TALL}`)).hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("it fires an event for each meal, and for the end", async ({ embed, page }) => {
  const tag = await embed('<snake-game board="4x4" speed="max"></snake-game>');
  const start = await get(tag, "length");
  const [meals, end] = await page.evaluate(async () => {
    const meals = [];
    addEventListener("snake-ate", ({ detail }) => meals.push(detail.length));
    tag.toggleAttribute("autoplay");
    const { detail } = await new Promise((resolve) => addEventListener("snake-ended", resolve));
    return [meals, detail];
  });
  expect(meals).toEqual(Array.from({ length: 16 - start }, (_, meal) => start + meal + 1));
  expect(end).toEqual({ outcome: "won", length: 16 });
});

test("attributes are followed, and a bad one is named and left out", async ({ embed }) => {
  const tag = await embed(
    '<snake-game mode=" Classic" board="<b>" edges="wrap" seed="7" autoplay lang="zh-CN"></snake-game>',
  );
  const setup = () => tag.evaluate(({ game }) => game.setup());
  expect(await setup()).toMatchObject({ mode: "classic", board: "20x20", edges: "wrap", seed: 7 });
  await expect(tag.getByRole("alert")).toContainText('"<b>" is not a valid board');
  await expect(button(tag, "暂停")).toBeVisible();

  await tag.evaluate((tag) => {
    tag.game.configure({ pace: "fast" });
    tag.setAttribute("board", "8x6");
    tag.removeAttribute("edges");
    tag.lang = "en";
  });
  expect(await setup()).toMatchObject({ board: "8x6", edges: "walls", pace: "fast" });
  expect(await get(tag, "autoplay")).toBe(true);
  await expect(tag.locator("#problems")).toBeEmpty();
  await expect(tag.getByText("Click the game to use the keys")).toBeVisible();

  await tag.evaluate((tag) => tag.setAttribute("autoplay", "false"));
  expect(await get(tag, "autoplay")).toBe(false);
});

test("a daily game overrides the other attributes for as long as it is set", async ({ embed }) => {
  const tag = await embed('<snake-game board="8x8" daily="2027-01-08"></snake-game>');
  const setup = () => tag.evaluate(({ game }) => game.setup());
  const daily = await setup();
  await tag.evaluate((tag) => tag.setAttribute("foods", "4"));
  expect(await setup()).toEqual(daily);
  await tag.evaluate((tag) => tag.removeAttribute("daily"));
  expect(await setup()).toMatchObject({ mode: "pixel", board: "8x8", edges: "walls", foods: 4 });
  for (const date of ["2027-01-06", "2027-01-08"]) {
    await tag.evaluate((tag, date) => tag.setAttribute("daily", date), date);
    expect(await tag.evaluate(({ game }) => game.summary().daily)).toBe(date);
  }
});

for (const [width, height] of [
  [240, 240],
  [320, 480],
  [400, 400],
  [640, 360],
  [1000, 700],
]) {
  test(`it fits a box of ${width}×${height}`, async ({ embed }) => {
    const box = `width: ${width}px; height: ${height}px`;
    const tag = await embed(`<div style="${box}"><snake-game></snake-game></div>`);
    const outer = await tag.locator("#app").boundingBox();
    expect(outer).toMatchObject({ width, height });
    for (const part of ["#board", "#stats", "#autoplay", "#restart", "#mute"]) {
      const { x, y, ...size } = await tag.locator(part).boundingBox();
      expect(Math.min(x - outer.x, y - outer.y), part).toBeGreaterThanOrEqual(0);
      expect(x + size.width, part).toBeLessThanOrEqual(outer.x + width);
      expect(y + size.height, part).toBeLessThanOrEqual(outer.y + height);
    }
    const board = await tag.locator("#board").boundingBox();
    expect(board.width).toBeGreaterThanOrEqual(Math.min(width, height) / 2);
  });
}

test("styles leak neither in nor out", async ({ embed, page }) => {
  const tag = await embed('<button id="pause">Ours</button><snake-game seed="1"></snake-game>');
  const styleOf = (target) =>
    target.evaluate((node) => {
      const style = getComputedStyle(node);
      return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`);
    });
  const [inside, outside] = [tag.locator("#stats"), page.locator("body > button")];
  const [ours, theirs] = [await styleOf(inside), await styleOf(outside)];
  const loud = await page.addStyleTag({
    content: `* { color: red !important; font: italic 40px/3 serif; letter-spacing: 4px;
      text-transform: uppercase; text-align: center; direction: rtl; --ink: blue }`,
  });
  expect(await styleOf(inside)).toEqual(ours);
  await loud.evaluate((style) => style.remove());
  await tag.evaluate((tag) => tag.remove());
  expect(await styleOf(outside)).toEqual(theirs);
});

test("it needs no more of a policy than its script and wasm", async ({ embed }) => {
  const policy = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
  const headers = { "Content-Security-Policy": policy };
  const tag = await embed('<snake-game autoplay board="4x4" speed="max"></snake-game>', {
    headers,
  });
  await reaches(tag, "won");
  await expect(tag.locator("#layout")).toHaveCSS("display", "grid");
});

test("off screen it rests: autoplay goes on at its return, and a person's game waits", async ({
  embed,
  page,
}) => {
  const tag = await embed(`<snake-game autoplay board="40x40"></snake-game>${TALL}`);
  const scrollTo = (y) => page.evaluate((y) => window.scrollTo(0, y), y);
  await scrollTo(2000);
  await expect.poll(() => framesRequested(page)).toBe(0);
  const moves = await get(tag, "moves");
  await scrollTo(0);
  await expect.poll(() => get(tag, "moves")).toBeGreaterThan(moves);

  await tag.evaluate(({ game }) => game.newGame());
  await tag.locator("#board").press("ArrowDown");
  await scrollTo(2000);
  await reaches(tag, "paused");
});

test("it keeps its game when moved, and frees it when removed", async ({ embed, page }) => {
  const tag = await embed("<snake-game autoplay></snake-game><aside></aside>");
  const session = await page.context().newCDPSession(page);
  const listeners = async (expression) => {
    const { objectId } = (await session.send("Runtime.evaluate", { expression })).result;
    const found = await session.send("DOMDebugger.getEventListeners", { objectId });
    return found.listeners.map(({ type }) => type);
  };
  await page.evaluate(() => {
    window.game = window.tag.game;
    document.querySelector("aside").append(window.tag);
  });
  // Not through the locator yet, which would add listeners of its own.
  expect(await page.evaluate(() => window.tag.game === game)).toBe(true);
  expect(await listeners("window")).toContain("keyup");

  await page.evaluate(() => window.tag.remove());
  expect(await page.evaluate(() => window.tag.game)).toBeNull();
  await expect(page.evaluate(() => game.moves)).rejects.toThrow(/null pointer/);
  expect(await framesRequested(page)).toBe(0);
  expect([...(await listeners("window")), ...(await listeners("document"))]).toEqual([]);

  await page.evaluate(() => document.body.append(window.tag));
  await expect.poll(() => get(tag, "moves")).toBeGreaterThan(0);
});

test("a page may remove it at the end of its game", async ({ embed, page }) => {
  const tag = await embed('<snake-game board="4x4" speed="max"></snake-game>');
  await tag.evaluate((tag) => {
    tag.addEventListener("snake-ended", () => tag.remove());
    tag.game.setAutoplay(true);
  });
  await expect(tag).not.toBeAttached();
  expect(await framesRequested(page)).toBe(0);
});

test("several share a page and one wasm module, and keys reach one", async ({ embed, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.modules = 0;
    WebAssembly.instantiateStreaming = (...args) => {
      window.modules++;
      return instantiate(...args);
    };
  });
  const first = await embed('<snake-game style="height: 300px"></snake-game>'.repeat(2));
  const second = page.locator("snake-game").last();
  await second.locator("#board").click();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => get(second, "moves")).toBeGreaterThan(0);
  expect([await get(first, "status"), await page.evaluate(() => modules)]).toEqual(["ready", 1]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe scrolls the page until the game is tapped, and then steers", async ({
    embed,
    page,
  }) => {
    const tag = await embed(`<snake-game board="40x40"></snake-game>${TALL}`);
    const session = await page.context().newCDPSession(page);
    async function swipe(distance) {
      const { x, y, width, height } = await tag.locator("#board").boundingBox();
      const touch = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      const at = (share) => ({ x: x + width / 2, y: y + height / 2 + share * distance });
      await touch("touchStart", at(0));
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
      // A finger that rests before it lifts starts no fling.
      await page.waitForTimeout(200);
      await touch("touchEnd");
    }
    await expect(tag.getByText("Tap to play")).toBeVisible();
    await swipe(-80);
    const scrolled = await page.evaluate(() => scrollY);
    expect([scrolled > 0, await get(tag, "status")]).toEqual([true, "ready"]);

    await tag.locator("#board").tap();
    await expect(tag.getByText("Tap to play")).toBeHidden();
    await swipe(80);
    await expect.poll(() => get(tag, "moves")).toBeGreaterThan(0);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  for (const name of ["Down", "Restart"]) {
    test(`a tap on ${name} brings the focus`, async ({ embed }) => {
      const tag = await embed("<snake-game></snake-game>");
      await button(tag, name).tap();
      await expect(tag).toBeFocused();
    });
  }
});

test("it keeps to a maximum height", async ({ embed }) => {
  const tag = await embed('<snake-game style="width: 300px; max-height: 300px"></snake-game>');
  expect(await tag.locator("#app").boundingBox()).toMatchObject({ width: 300, height: 300 });
});

test("inside another shadow root it has the page's language, and its events get out", async ({
  embed,
  page,
}) => {
  await embed("<div></div>");
  const ended = page.evaluate(() => {
    document.documentElement.lang = "zh";
    document.querySelector("div").attachShadow({ mode: "open" }).innerHTML =
      '<snake-game autoplay board="4x4" speed="max"></snake-game>';
    return new Promise((resolve) =>
      addEventListener("snake-ended", ({ detail }) => resolve(detail)),
    );
  });
  expect(await ended).toEqual({ outcome: "won", length: 16 });
  await expect(page.locator("#play-again")).toHaveText("再来一局");
});
