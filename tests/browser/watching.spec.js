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

test("Compare planners agrees with snake bench, and opens a game", async ({ player, page }) => {
  await player.open();
  await player.section("Compare planners");
  await page.getByLabel("Board size").fill("7×7");
  await page.getByLabel("Games", { exact: true }).fill("12");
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
    "--json",
  );
  const row = (planner) =>
    page
      .getByRole("row")
      .filter({ has: player.button(`Watch ${planner}`) })
      .locator("td");
  for (const { planner, wins, mean_moves } of lines.split("\n").map((line) => JSON.parse(line))) {
    const mean = mean_moves === null ? "–" : String(Math.round(mean_moves));
    await expect(row(planner)).toHaveText([`${Math.floor((1000 * wins) / 12) / 10}%`, mean, /\d/]);
  }
  await expect(row("cruise")).toHaveText(["needs an even side"]);
  await expect(page.locator("#compare-chart polyline")).toHaveCount(4);

  await player.click("Watch astar");
  expect(await page.evaluate(() => game.save())).toBe(
    snake("play", "--planner", "astar", "--board", "7x7", "--seed", "1", "--replay"),
  );
});

test("a comparison refuses bad input, and can be cancelled in mid-game", async ({
  player,
  page,
}) => {
  await player.open();
  await player.section("Compare planners");
  await page.getByLabel("Games", { exact: true }).fill("10001");
  await player.click("Compare");
  await expect(player.notices).toContainText("Allowed: 1 – 10000");

  await page.getByLabel("Games", { exact: true }).fill("5");
  await page.getByLabel("Board size").fill("64x64");
  await player.click("Compare");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(player.button("Watch cruise")).toBeEnabled({ timeout: 60_000 });
  await player.click("Cancel");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(player.button("Compare")).toBeVisible();
});
