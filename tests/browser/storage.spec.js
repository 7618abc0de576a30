import { readFileSync } from "node:fs";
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
    edges: "walls",
    obstacles: "none",
    foods: 1,
    seed: 300,
    planner: "tail-chase",
    speed: 64,
  });
  expect(await player.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 70 });
  await expect(page.locator("#best")).toHaveText("17");
  await expect(player.button("静音")).toHaveAttribute("aria-pressed", "true");
  await player.click("设置");
  const switches = await page
    .locator("dialog [role=switch][name]")
    .evaluateAll((all) => all.map((one) => [one.name, one.checked]));
  expect(Object.fromEntries(switches)).toMatchObject({
    music: true,
    vibration: false,
    showPlan: true,
  });
  await expect(player.notices).toHaveCount(0);
});

test("what version 2 stored opens whole", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 9, 12));
  await player.store(JSON.parse(frozen("storage-v2.json")));
  await player.open();
  expect(await player.setup()).toMatchObject({
    board: "8x8",
    edges: "wrap",
    obstacles: "few",
    foods: 2,
    planner: "astar",
  });
  expect(await page.evaluate(() => [game.status, game.length, game.race().rival])).toEqual([
    "paused",
    4,
    "autoplay",
  ]);
  await expect(page.locator("#app")).toHaveClass(/left-handed/);
  await player.click("New game");
  await expect(page.locator("#daily")).toContainText("Day's best: 5 · Streak: 1");
  await player.click("Close", "Games and scores");
  await expect(player.rows("recent")).toHaveText([
    /Length 5 .* Given up · Daily 2027-03-09/,
    /Length 4 /,
  ]);
  await player.click(player.rowButton("best-scores", "Race"));
  expect(await page.evaluate(() => game.race().length)).toBe(4);
  await expect(player.notices).toHaveCount(0);
});

test("a game that version 2 deleted is not exported, and can be brought back", async ({
  player,
  page,
}) => {
  await player.store(JSON.parse(frozen("storage-v2-deleted.json")));
  await player.open();
  const download = page.waitForEvent("download");
  await player.click("Games and scores", "Export");
  expect(JSON.parse(readFileSync(await (await download).path())).records).toEqual({});
  await player.click(player.rowButton("unfinished", "Undo"), "Continue");
  expect(await player.snapshot()).toMatchObject({ width: 8, status: "paused", moves: 10 });
});

test("a frozen backup imports whole", async ({ player }) => {
  await player.open();
  await player.click("Games and scores");
  await player.pickFile("Import", frozen("backup-v1.json"));
  await expect(player.notices).toContainText("Imported");
  const parsed = (records) =>
    Object.entries(records)
      .sort()
      .map(([key, text]) => [key, JSON.parse(text)]);
  expect(parsed(await player.storage())).toEqual(parsed(JSON.parse(frozen("storage-v2.json"))));
});

test("Export and Import carry everything over, and lower nothing", async ({ player, page }) => {
  await player.store(VERSION_1);
  await player.openHeld("?lang=en");
  await player.click("Games and scores");
  const download = page.waitForEvent("download");
  await player.click("Export");
  const backup = readFileSync(await (await download).path(), "utf8");

  await page.evaluate(() => game.newGame());
  await page.evaluate(() => localStorage.clear());
  await player.store({ [BEST]: '{"version":1,"length":20}' });
  await player.open("?lang=en");
  await player.click("Games and scores");
  for (const [file, message] of [
    ["SNK_", "not a file that Export wrote"],
    [backup.replace('"version": 1', '"version": 2'), "newer version"],
    [Buffer.from(`\uFEFF${backup.replaceAll("\n", "\r\n")}`, "utf16le"), "in the file: 3"],
    [backup, "in the file: 3"],
  ]) {
    await player.pickFile("Import", file);
    await expect(player.notices).toContainText(message);
  }
  await expect(player.rows("unfinished")).toHaveText([/Length 10/]);
  await expect(player.rows("best-scores")).toHaveText([/Length 20/]);
  await expect(page.locator("#mute")).toHaveAttribute("aria-pressed", "true");
});

test("settings are remembered, and a URL overrides them for one visit", async ({
  player,
  page,
}) => {
  await player.open();
  await player.newGame({ mode: "classic", custom: " 8 X 6 ", pace: "fast", edges: "wrap" });
  await player.open("?mode=pixel&planner=cruise");
  expect(await player.setup()).toMatchObject({ mode: "pixel", board: "8x6", planner: "cruise" });
  await player.autoplayPanel();
  await player.click(page.getByRole("radio", { name: "tail-chase" }), "Close");
  await player.newGame({ seed: "5", foods: 2 });
  await player.reload();
  expect(await player.setup()).toMatchObject({ mode: "pixel", planner: "tail-chase", seed: 5 });
  const later = await (await player.secondTab()).open();
  expect(await later.setup()).toMatchObject({
    board: "8x6",
    edges: "wrap",
    foods: 2,
    planner: "tail-chase",
  });
  expect((await later.setup()).seed).not.toBe(5);
  await later.open("?mode=pixel&board=10x10&pace=original&seed=7");
  expect(await later.setup()).toMatchObject({ edges: "walls", foods: 1 });
});

test("best scores are kept for each mode, board, pace and rules", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => asked.push(game.status);
  });
  await player.openHeld("?seed=4&foods=2");
  await player.eat();
  await player.crash();
  await expect(player.card).toContainText("New best!");
  const length = await player.get("length");
  await expect(page.locator("#best")).toHaveText(String(length));
  expect(await page.evaluate(() => asked)).toEqual(["dead"]);
  await player.newGame({ foods: 1 });
  await expect(page.locator("#best")).toHaveText("–");
  await player.click("Games and scores");
  await expect(player.rows("best-scores")).toHaveText([
    new RegExp(`Length ${length}.*20\\d\\d.* · Pixel · 10×10 · Original · 2 foods`),
  ]);
});

test("a game that autoplay helped never counts, even after a reload", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  await player.click("Start autoplay");
  await player.moves(1);
  await player.click("Take over");
  await player.reload();
  await expect(page.locator("#note")).toContainText("Does not count");
  await player.crash();
  await expect(player.card).toContainText("does not count");
  await player.click("Restart");
  await expect(page.locator("#best")).toHaveText("–");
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
  await expect(other.card).not.toContainText("New best!");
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
  expect(await (await (await player.secondTab()).open()).snapshot()).toEqual(later);
});

test("Continue takes up a game's settings, and a planner that cannot play it says nothing", async ({
  player,
  page,
}) => {
  await player.open("?board=9x9");
  const game = await player.playSome();
  await player.newGame({ board: "10x10" });
  await player.autoplayPanel();
  await player.click(page.getByRole("radio", { name: /^cruise/ }), "Close");
  await player.click("Games and scores", "Continue");
  await player.reload();
  expect(await player.snapshot()).toEqual(game);
  const later = await (await player.secondTab()).open();
  expect(await later.snapshot()).toEqual(game);
  await expect(player.notices.or(page.locator(".notice"))).toHaveCount(0);
  await expect(later.notices).toHaveCount(0);
  await later.newGame({ board: "10x10" });
  expect((await later.setup()).planner).toBe("cruise");
});

/** Runs in the page: another site takes every byte that is left. */
function fillStorage() {
  let text = "";
  for (let size = 1 << 22; size > 0; ) {
    try {
      localStorage.setItem("neighbour", text + "x".repeat(size));
      text += "x".repeat(size);
    } catch {
      size >>= 1;
    }
  }
}

test("Delete and its Undo need no room", async ({ player, page }) => {
  await player.store(JSON.parse(frozen("storage-v2.json")));
  await player.open("?mode=classic");
  await page.evaluate(fillStorage);
  const stored = await player.storage();
  await player.click("Games and scores", "Delete");
  await player.reload();
  await player.click("Games and scores", player.rowButton("unfinished", "Undo"));
  expect(await player.storage()).toEqual(stored);
});

test("the recent games are bounded, and make room before anything else is lost", async ({
  player,
  page,
}) => {
  await player.store(VERSION_1);
  await player.openHeld("?lang=en&pace=original");
  await page.evaluate(async () => {
    for (let count = 0; count < 25; count++) {
      game.steer("down");
      await runFrames(2);
      game.restart();
    }
  });
  await player.click("Games and scores");
  await expect(player.rows("recent")).toHaveCount(20);
  await player.click("Close");

  await page.evaluate(fillStorage);
  await player.eat();
  await player.press("p");
  await player.reload();
  await player.click("Games and scores");
  await expect(player.rows("unfinished")).toHaveCount(2);
  await expect(page.locator("#best-scores")).toContainText("Length 17");
  expect(await player.rows("recent").count()).toBeLessThan(20);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a long recent game gives way by its size", async ({ player, page }) => {
  const saved = (savedAt) =>
    JSON.stringify({
      version: 2,
      replay: "A".repeat(800_000),
      autoplay: true,
      standing: "finished",
      category: "pixel:64x64:original",
      seed: 1,
      length: 9,
      savedAt,
    });
  await player.store({ "wasm-snake:game:old": saved(1), "wasm-snake:game:new": saved(2) });
  await player.openHeld("");
  await player.crash();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /old|new/.test(key))).toEqual(["wasm-snake:game:new"]);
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
    await player.newGame({ mode: "classic" });
    await player.click("Games and scores", "Continue");
    expect(await player.snapshot()).toEqual(game);
  });
}

const changed = (key, change) => JSON.stringify({ ...JSON.parse(VERSION_1[key]), ...change });
const UNREADABLE = [
  ["broken JSON", () => '{"version":1,', /damaged/],
  ["a bare value", () => "null", /damaged/],
  ["wrong types", (key) => changed(key, { length: "9", muted: 3 }), /damaged/],
  ["a newer version", (key) => changed(key, { version: 3 }), /newer version/],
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
    await expect(player.card).not.toContainText("New best!");
    await player.click("Restart");
    expect(await player.storage()).toMatchObject(records);

    const count = Object.keys(await player.storage()).length;
    await player.click(player.button("Delete").first());
    expect(Object.keys(await player.storage())).toHaveLength(count - 1);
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
