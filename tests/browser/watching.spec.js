import { expect, snake, test } from "./fixtures.js";

test("the speed runs from single steps to flat out", async ({ player, page }) => {
  await player.openHeld("?planner=cruise&speed=100");
  await player.click("Start autoplay");
  await expect(page.locator("#speed-text")).toHaveText("100/s");
  await player.frames(10, 50.1);
  expect(await player.get("moves")).toBe(50);

  await player.click("Step");
  await player.press("n");
  await player.frames(100);
  expect(await player.get("moves")).toBe(52);

  await player.click("Resume");
  expect(await player.get("rate")).toBe(100);
  await page.getByLabel("Speed").press("End");
  await player.frames(100);
  expect(await player.get("status")).toBe("won");
});

test("Compare planners agrees with snake bench, and plays a game live", async ({
  player,
  page,
}) => {
  await player.open();
  await player.autoplayPanel();
  await page.getByLabel("Board size").fill("7×7");
  await page.getByLabel("Games", { exact: true }).fill("12");
  await page.locator("#compare-edges").selectOption("wrap");
  await page.locator("#compare-foods").selectOption("2");
  await player.click("Compare");
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 48);

  const planners = "streets,astar,astar-cruise,tail-chase";
  const lines = snake(
    "bench",
    "--planner",
    planners,
    "--board",
    "7x7",
    "--games",
    "12",
    "--seed",
    "1",
    "--edges=wrap",
    "--foods=2",
    "--json",
  );
  const row = (planner) =>
    page
      .getByRole("row")
      .filter({ has: player.button(`Watch ${planner}`) })
      .locator("td");
  for (const { planner, wins, mean_moves } of lines.split("\n").map((line) => JSON.parse(line))) {
    const mean = mean_moves === null ? "–" : String(Math.round(mean_moves));
    await expect(row(planner)).toHaveText([
      "12",
      `${Math.floor((1000 * wins) / 12) / 10}%`,
      mean,
      /\d/,
    ]);
  }
  await expect(row("cruise")).toHaveText(["cannot play this board"]);
  await expect(page.locator("#compare-chart polyline")).toHaveCount(4);

  await player.click("Watch astar");
  await expect(page.locator("#legend")).toBeVisible();
  await page.getByLabel("Speed").press("End");
  await expect(player.card).toBeVisible();
  expect(await page.evaluate(() => game.save())).toBe(
    snake("play", "--planner", "astar", "--board", "7x7", "--edges=wrap", "--foods=2", "--replay"),
  );
});

test("a comparison refuses bad input, and can be cancelled in mid-game", async ({
  player,
  page,
}) => {
  await player.open();
  await player.autoplayPanel();
  await page.getByLabel("Games", { exact: true }).fill("10001");
  await player.click("Compare");
  await expect(player.notices).toContainText("Allowed: 1 – 10000");

  await page.getByLabel("Games", { exact: true }).fill("5");
  await page.getByLabel("Board size").fill("64x64");
  await player.click("Compare");
  await expect.poll(() => page.workers().length).toBe(1);
  const games = page.locator("#compare-rows td:first-of-type");
  await expect(games.nth(3)).toHaveText("1", { timeout: 60_000 });
  await expect(player.notices).toHaveCount(0);
  await player.click("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator("#compare-caption")).toContainText("Cancelled");
  await expect(games.first()).toHaveText("0");
});

for (const planner of ["streets", "astar", "astar-cruise", "cruise", "tail-chase"]) {
  test(`${planner} is named, and explains each step in both languages`, async ({
    player,
    page,
  }) => {
    for (const [lang, words] of [
      ["en", /^[A-Z].* /],
      ["zh", /[一-鿿]/],
    ]) {
      await player.open(`?planner=${planner}&lang=${lang}&board=6x6&seed=1&speed=0`);
      await page.evaluate(() => game.newGame());
      await player.press("t");
      await page.locator("#show-plan").check();
      await expect(page.locator("#note")).toContainText(planner);
      await expect(page.locator("#legend li").first()).toHaveText(words);
      for (let moves = 1; moves < 6; moves++) {
        await player.press("n");
        await expect(page.locator("#moves")).toHaveText(String(moves));
        await expect(page.locator("#reason")).toHaveText(words);
      }
    }
  });
}

test("a remembered Flat out does not end a person's game before they can take it back", async ({
  player,
  page,
}) => {
  await player.openHeld("");
  await player.press("t");
  await page.getByLabel("Speed").press("End");
  await player.open("?seed=4");
  expect((await player.setup()).speed).toBe("max");
  await player.eat();
  await player.press("t");
  await player.frames(120);
  expect([await player.get("status"), await player.get("rate")]).toEqual(["playing", 16]);
  await player.reload();
  await player.click("Resume");
  expect(await player.get("rate")).toBe(16);
});

test("one step right on Speed is faster, on a Classic Turbo replay too", async ({
  player,
  page,
}) => {
  await player.openHeld("?mode=classic&pace=turbo");
  await player.crash();
  await player.result();
  await player.click("Watch");
  expect(await player.get("rate")).toBe(7.5);
  await page.getByLabel("Speed").press("ArrowRight");
  expect(await player.get("rate")).toBe(8);
});

test("the screen stays awake while the snake moves", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ({ count: locks++, release: () => locks-- });
  });
  await player.openHeld("");
  await player.press("t");
  expect(await page.evaluate(() => locks)).toBe(1);
  await player.press("p");
  expect(await page.evaluate(() => locks)).toBe(0);
});
