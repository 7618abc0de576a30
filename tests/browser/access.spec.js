import axe from "axe-core";
import { en } from "../../www/page/texts/en.js";
import { zh } from "../../www/page/texts/zh.js";
import { expect, frozen, PHONE, test } from "./fixtures.js";

async function expectAccessible(page) {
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
        await player.open(`?mode=${query}&seed=bad`);
        await expectAccessible(page);
        await player.press("ArrowUp");
        await player.reaches("dead");
        await expectAccessible(page);
        await player.press("t");
        await expect(page.locator("#assured")).toBeVisible();
        await player.press("p");
        await expectAccessible(page);
        await page.goto(`${page.url()}#replay=${frozen("replay-v1-dead.snake")}`);
        await expect(page.locator("#scrub")).toBeVisible();
        await expectAccessible(page);

        await page.locator("#close-replay").click();
        await page.locator("#open-settings").click();
        for (const summary of await page.locator("summary").all()) await summary.click();
        await page.locator("#compare-board").fill("4x4");
        await page.locator("#compare-run").click();
        await expect(page.locator("progress")).toHaveJSProperty("value", 100);
        await expectAccessible(page);
      });
    }
  });
}

test("the dialog works by keyboard, with visible focus", async ({ player, page }) => {
  await player.open();
  await player.press("Tab", "Tab");
  await expect(player.button("Settings")).toHaveCSS("outline-width", "3px");
  await player.press("Enter", "Tab", "ArrowDown", "Escape");
  await expect(player.button("Settings")).toBeFocused();
  await expect(page.locator("html")).toHaveAttribute("data-mode", "classic");
});

test("focus goes to the board when its button disappears", async ({ player, page }) => {
  await player.open();
  await player.press("ArrowUp");
  await player.button("Watch replay").press("Enter");
  await expect(page.locator("canvas")).toBeFocused();
});

test("changes of state are announced, and moves and meals are not", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await page.getByRole("status").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => said.push(region.textContent)).observe(region, { childList: true });
  });
  await player.eat();
  await player.click("Pause", "Resume");
  await player.crash();
  expect(await page.evaluate(() => said)).toEqual([
    "Playing",
    "Paused",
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
    await player.choose({ Language: "zh" });
    await expect(player.button("开始自动")).toBeVisible();
    await player.click("设置");
    await page.getByLabel("语言").selectOption("en");
    await player.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("both languages fill in the same blanks", () => {
  const blanks = (texts) =>
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(blanks(zh)).toEqual(blanks(en));
});
