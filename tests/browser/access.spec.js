import axe from "axe-core";
import { en } from "../../www/game/texts/en.js";
import { zh } from "../../www/game/texts/zh.js";
import { en as pageEn } from "../../www/page/texts/en.js";
import { zh as pageZh } from "../../www/page/texts/zh.js";
import { expect, frozen, PHONE, test } from "./fixtures.js";

async function expectAccessible(page) {
  // Colours are judged at rest.
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()).length);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
  const small = await page.locator("button, input, select, summary").evaluateAll((targets) =>
    targets
      .filter((target) => target.checkVisibility())
      .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
      .map((target) => target.outerHTML),
  );
  expect(small).toEqual([]);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);
    for (const query of ["pixel&lang=en", "pixel&lang=zh", "classic&lang=en", "classic&lang=zh"]) {
      test(`${query} is accessible in every state`, async ({ player, page }) => {
        test.slow();
        const check = async (...selectors) => {
          await player.click(
            ...selectors.map((selector) => page.locator(`${selector}:visible`).first()),
          );
          await expectAccessible(page);
        };
        await player.openHeld(`?mode=${query}&seed=bad`);
        await check();
        await player.eat((way) => page.evaluate((way) => game.steer(way), way));
        await player.crash();
        await player.result();
        await check();
        await check("#share-result");
        await check(".close", "#autoplay", "#show-plan", "#pause");
        await page.goto(`${page.url()}#replay=${frozen("replay-v1-dead.snake")}`);
        await expect(page.locator("#offer")).toBeVisible();
        await check();
        await check("#offer-watch", "#pause");
        await check("#close-replay", "[data-opens=new-game]", "[value=custom]");
        await check(".close", "[data-opens=games]");
        await check("[data-opens=open]", "#paste-form button");
        await check(".close", "[data-opens=settings]");
        await player.click(page.locator("#settings [data-opens]"));
        await page.locator("#compare-board").fill("4x4");
        await player.click(page.locator("#compare-run"));
        await expect(page.locator("progress")).toHaveJSProperty("value", 100);
        await check();
      });
    }
  });
}

test("the New game sheet works by keyboard, with visible focus", async ({ player, page }) => {
  await player.open();
  await player.press("Tab", "Tab", "Tab", "Tab");
  await expect(player.button("New game")).toHaveCSS("outline-style", "solid");
  await player.press("Enter", "Tab", "Tab", "ArrowRight", "Enter");
  await expect(player.button("New game")).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("data-mode", "classic");
});

test("focus stays in the game when its button disappears", async ({ player, page }) => {
  await player.openHeld("");
  await player.crash();
  await player.result();
  await player.button("Watch").press("Enter");
  await expect(page.locator("#app")).toBeFocused();
});

test("changes of state are announced, and moves and meals are not", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await page.getByRole("status").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
  });
  await player.eat();
  await player.press("ArrowUp");
  await player.moves(1);
  await player.click("Pause", "Resume");
  await player.crash();
  expect(await page.evaluate(() => said)).toEqual([
    "Playing",
    expect.stringMatching(/^Paused/),
    "Playing",
    expect.stringMatching(/^YOU DIED/),
  ]);
});

test.describe("a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("gets Chinese, errors included, until a link or a setting says otherwise", async ({
    player,
    page,
  }) => {
    await player.open("?board=1x1");
    await expect(page).toHaveTitle("贪吃蛇");
    await expect(player.notices).toContainText("“1x1”不是有效的棋盘");
    await player.open("?lang=EN");
    await player.click("Settings");
    await page.getByLabel("Language").selectOption("zh");
    await expect(page.locator("#autoplay")).toHaveText("开始自动");
    await page.getByLabel("语言").selectOption("en");
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("both languages fill in the same blanks", () => {
  const blanks = (texts) =>
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(blanks({ ...zh, ...pageZh })).toEqual(blanks({ ...en, ...pageEn }));
});

test("a message follows the language, moves nothing, and goes when the player moves on", async ({
  player,
  page,
}) => {
  await player.open();
  const places = () =>
    Promise.all(["#board", "#restart"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  await player.open("?board=1x1");
  expect(await places()).toEqual(before);
  await player.click("Settings");
  await page.getByLabel("Language").selectOption("zh");
  await player.press("Escape");
  await expect(player.notices).toContainText("不是有效的棋盘");
  await player.press("ArrowDown", "p");
  await expect(player.notices).toHaveCount(0);
});

test("at 400% zoom the board is usable and every control can be reached", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await player.open();
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(140);
  await player.click("Start autoplay", "Step", "Take over", "Restart", "Settings", "Close");
  await player.newGame({ mode: "classic" });
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
});

test("the page stays readable and right when the browser restyles or rewrites it", async ({
  player,
  page,
}) => {
  await player.openHeld("?seed=4");
  const session = await page.context().newCDPSession(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const plain = await page.locator("#stats").screenshot();
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(await page.locator("#stats").screenshot()).toEqual(plain);

  // As a translator does.
  await page.locator("#length").evaluate((figure) => {
    figure.innerHTML = `<font>${figure.textContent}</font>`;
  });
  await player.eat();
  await expect(page.locator("#length")).toHaveText("4");

  await page.emulateMedia({ forcedColors: "active" });
  await player.newGame({ mode: "classic" });
  await expect(page.locator("#frame")).toHaveCSS("outline-style", "solid");
  const [arrow, ground] = await page
    .locator("#pad path")
    .first()
    .evaluate((path) => [
      getComputedStyle(path).fill,
      getComputedStyle(path.closest("button")).backgroundColor,
    ]);
  expect(arrow).not.toBe(ground);
});

test("a desktop has no switch that does nothing", async ({ player, page }) => {
  await player.open();
  await player.click("Settings");
  await expect(page.getByRole("switch")).toHaveCount(2);
});
