import { expect, frozen, Player, test } from "./fixtures.js";

const VERSION_1 = JSON.parse(frozen("storage-v1.json"));
const [SETTINGS, BEST, GAME] = Object.keys(VERSION_1);

test("what version 1 stored opens whole", async ({ player, page }) => {
  await player.store(VERSION_1);
  await player.open();
  expect(await player.setup()).toEqual({
    mode: "pixel",
    board: "5x6",
    pace: "turbo",
    seed: 300,
    planner: "tail-chase",
    speed: 64,
  });
  expect(await player.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 70 });
  await expect(page.locator("#best")).toHaveText("17");
  await expect(player.button("静音")).toHaveAttribute("aria-pressed", "true");
  const switches = await page
    .locator("dialog [role=switch]")
    .evaluateAll((all) => all.map((one) => [one.name, one.checked]));
  expect(Object.fromEntries(switches)).toEqual({ music: true, vibration: false, showPlan: true });
  await expect(player.notices).toHaveCount(0);
});

test("settings are remembered, and a URL overrides them for one visit", async ({ player }) => {
  await player.open();
  await player.choose({ Mode: "classic", Board: " 8 X 6 ", Pace: "fast", Planner: "astar" });
  await player.open("?mode=pixel&planner=cruise");
  expect(await player.setup()).toMatchObject({ mode: "pixel", board: "8x6", planner: "cruise" });
  await player.choose({ Planner: "tail-chase", Seed: "5" });
  await player.reload();
  expect(await player.setup()).toMatchObject({ mode: "pixel", planner: "tail-chase", seed: 5 });
  await player.open();
  expect(await player.setup()).toMatchObject({
    mode: "classic",
    board: "8x6",
    pace: "fast",
    planner: "tail-chase",
  });
  expect((await player.setup()).seed).not.toBe(5);
});

test("a bad setting is explained and changes nothing", async ({ player, page }) => {
  await player.open();
  const game = await player.playSome();
  await player.click("Settings");
  await page.getByLabel("Board", { exact: true }).fill("3x3");
  await player.click("Close");
  await expect(player.notices).toContainText("“3x3” is not a valid board");
  expect(await player.snapshot()).toEqual(game);
});

test("best scores are kept for each mode, board and pace", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  await player.crash();
  await expect(player.banner).toContainText("New best!");
  await expect(page.locator("#best")).toHaveText("4");
  await player.choose({ Pace: "fast" });
  await expect(page.locator("#best")).toHaveText("–");
  await player.section("Best scores");
  await expect(page.locator("#best-scores li")).toHaveText(["Pixel · 10×10 · Original4"]);
});

test("a game that autoplay helped never counts, even after a reload", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  await player.click("Start autoplay", "Take over");
  await page.reload();
  await player.click("Mute", "Resume");
  await player.crash();
  await player.click("Restart");
  expect(Object.keys(await player.storage())).toEqual([SETTINGS]);
});

test("neither of two tabs lowers the other's best score", async ({ player, context, site }) => {
  const other = new Player(await context.newPage(), site.url);
  await other.openHeld("?seed=5");
  await player.openHeld("?seed=4");
  await player.eat();
  await player.eat();
  await player.crash();
  await other.eat();
  await other.crash();
  await expect(other.page.locator("#best")).toHaveText(String(await player.get("length")));
  await expect(other.banner).not.toContainText("New best!");
});

test("a reload in mid-game brings the same game back, paused", async ({ player, page }) => {
  await player.openHeld("");
  await player.eat();
  const game = await player.snapshot();
  await page.reload();
  await page.locator("#app").waitFor();
  expect(await player.snapshot()).toEqual({ ...game, status: "paused" });
});

test("a closed autoplay game comes back, and is won", async ({ player, context, site }) => {
  await player.open();
  const game = await player.playSome();
  await player.page.close({ runBeforeUnload: true });
  const later = await new Player(await context.newPage(), site.url).open("?speed=max");
  expect(await later.snapshot()).toEqual(game);
  await later.click("Resume");
  await later.reaches("won");
  await later.reload();
  expect(await later.get("status")).toBe("ready");
});

test("a stale tab leaves another tab's progress alone", async ({ player, context, site }) => {
  await player.open();
  const early = await player.playSome();
  await player.reload();
  const other = await new Player(await context.newPage(), site.url).open();
  await other.click("Step", "Step");
  await expect.poll(() => other.get("moves")).toBeGreaterThan(early.moves);
  await other.reload();
  const later = await other.snapshot();

  await player.click("Take over", "Pause");
  const stale = await player.snapshot();
  await player.reload();
  await other.reload();
  expect([await player.snapshot(), await other.snapshot()]).toEqual([stale, later]);
  await player.click("Restart");
  await player.open();
  expect(await player.snapshot()).toEqual(later);
});

test("Continue takes up a game's settings, whatever the planner", async ({ player }) => {
  await player.open("?board=5x5");
  const game = await player.playSome();
  await player.open();
  await player.playSome();
  await player.choose({ Mode: "classic", Planner: "cruise" });
  await player.section("Unfinished games");
  await player.button("Continue").first().click();
  await player.choose({ Mode: "classic" });
  expect(await player.setup()).toMatchObject({ board: "20x20" });

  await player.section("Unfinished games");
  await player.button("Continue").last().click();
  await player.open();
  expect(await player.snapshot()).toEqual(game);
});

test("Restart gives a game up for good", async ({ player }) => {
  await player.open();
  await player.playSome();
  await player.click("Take over", "Restart");
  await player.reload();
  expect(await player.snapshot()).toMatchObject({ status: "ready", moves: 0 });
});

test("a setting or a link sets a game aside, and does not destroy it", async ({ player, page }) => {
  await player.open();
  const game = await player.playSome();
  await player.click("Settings");
  await page.getByLabel("Mode").selectOption("classic");
  await expect(player.notices).toContainText("Your other game is kept");
  await page.getByLabel("Mode").selectOption("pixel");
  expect(await player.snapshot()).toEqual(game);

  await player.open("?seed=77");
  expect(await player.get("moves")).toBe(0);
  await player.playSome();
  await player.section("Unfinished games");
  await player.click("Continue");
  expect(await player.snapshot()).toEqual(game);
  await player.reload();
  expect(await player.snapshot()).toEqual(game);

  await player.section("Unfinished games");
  await player.click("Delete");
  await expect(page.locator("#unfinished")).toHaveText("None yet.");
});

const REFUSALS = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [state, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${state}, the game plays and keeps games for the visit`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(refuse);
    await player.open();
    const game = await player.playSome();
    await expect(player.notices).toHaveText([/blocked or full/]);
    await player.choose({ Mode: "classic" });
    await player.choose({ Mode: "pixel" });
    expect(await player.snapshot()).toEqual(game);
  });
}

const changed = (key, change) => JSON.stringify({ ...JSON.parse(VERSION_1[key]), ...change });
const UNREADABLE = [
  ["broken JSON", () => '{"version":1,', /damaged/],
  ["a bare value", () => "null", /damaged/],
  ["wrong types", (key) => changed(key, { length: "9", muted: 3 }), /damaged/],
  ["a newer version", (key) => changed(key, { version: 2 }), /newer version/],
];

for (const [what, spoil, message] of UNREADABLE) {
  test(`records with ${what} are reported and not overwritten`, async ({ player }) => {
    const records = Object.fromEntries([SETTINGS, BEST, GAME].map((key) => [key, spoil(key)]));
    await player.store(records);
    await player.openHeld("?board=5x6&pace=turbo&seed=300");
    await expect(player.notices).toHaveText([message, message, message]);
    await player.eat();
    await player.click("Mute");
    await player.crash();
    await expect(player.banner).not.toContainText("New best!");
    await player.click("Restart");
    expect(await player.storage()).toMatchObject(records);

    await player.button("Delete").first().click();
    expect(Object.keys(await player.storage())).toHaveLength(2);
  });
}

test("an impossible setting or a damaged replay in a record is left alone too", async ({
  player,
}) => {
  const records = {
    [SETTINGS]: '{"version":1,"mode":"hexagonal"}',
    [GAME]: changed(GAME, { replay: "SNK_" }),
  };
  await player.store(records);
  await player.open("?board=5x6&pace=turbo&seed=300");
  await expect(player.notices).toHaveText([/stored settings/, /saved game/]);
  await player.playSome();
  await player.click("Mute");
  await player.reload();
  expect(await player.storage()).toMatchObject(records);
});
