import { expect, snake, test } from "./fixtures.js";

const MODES = {
  pixel: {
    side: 10,
    body: [
      [2, 0],
      [1, 0],
      [0, 0],
    ],
    died: "YOU DIED",
  },
  classic: { side: 20, body: [[0, 0]], died: "Game over! Score: 2" },
};

for (const [mode, { side, body, died }] of Object.entries(MODES)) {
  test(`${mode} waits until someone acts`, async ({ player }) => {
    await player.openHeld(`?mode=${mode}`);
    await player.frames(600);
    expect(await player.snapshot()).toEqual({
      status: "ready",
      autoplay: false,
      width: side,
      height: side,
      edges: "walls",
      obstacles: [],
      body,
      food: [expect.any(Number), expect.any(Number)],
      foods: [expect.any(Array)],
      moves: 0,
    });
  });

  test(`${mode} is played by keyboard to a death`, async ({ player, page }) => {
    await player.openHeld(`?mode=${mode}&seed=4`);
    await player.eat();
    await expect(page.locator("#stats")).toContainText(`Length: ${body.length + 1}`);
    await player.crash();
    await expect(player.banner).toContainText(died);
    await expect(page.locator("#moves")).toHaveText(String(await player.get("moves")));
    await player.press("r");
    expect(await player.snapshot()).toMatchObject({ status: "ready", body, moves: 0 });
  });

  test(`${mode} is won by autoplay, as the command line wins it`, async ({ player, page }) => {
    await player.open(`?mode=${mode}&seed=9&speed=max`);
    await player.click("Start autoplay");
    await player.reaches("won");
    await expect(player.banner).toContainText("You Win!");
    await expect(page.locator("#stats")).toContainText("100%");
    const { body, food } = await player.snapshot();
    expect([new Set(body.map(String)).size, food]).toEqual([side * side, null]);
    expect(await page.evaluate(() => game.save())).toBe(
      snake("play", "--mode", mode, "--seed", "9", "--replay"),
    );
  });
}

for (const planner of ["streets", "astar", "astar-cruise", "cruise", "tail-chase"]) {
  test(`${planner} plays the same game in wasm as natively`, async ({ player, page }) => {
    const board = planner === "cruise" ? "9x12" : "9x11";
    await player.open(`?mode=classic&board=${board}&planner=${planner}&seed=4000000000&speed=max`);
    await player.press("t");
    await expect(player.card).toBeVisible();
    const native = snake(
      "play",
      "--planner",
      planner,
      "--board",
      board,
      "--seed",
      "4000000000",
      "--replay",
    );
    expect(await page.evaluate(() => game.save())).toBe(native);
  });
}

test("autoplay takes over, gives back, and survives Restart", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  await player.click("Start autoplay");
  await player.moves(20);
  await expect(page.locator("#assured")).toBeVisible();

  await player.click("Take over");
  const held = await player.snapshot();
  await player.frames(300);
  expect(await player.snapshot()).toEqual({ ...held, status: "ready", autoplay: false });
  await expect(page.locator("#assured")).toBeHidden();

  await player.click("Start autoplay", "Restart");
  expect(await player.snapshot()).toMatchObject({ status: "playing", autoplay: true, moves: 0 });
});

test("Start autoplay after a death plays a new game", async ({ player }) => {
  await player.openHeld("");
  await player.crash();
  await player.click("Start autoplay");
  expect(await player.snapshot()).toMatchObject({ status: "playing", autoplay: true });
});

test("URL parameters are read as people type them", async ({ player }) => {
  await player.open(
    "?Mode=%20CLASSIC&board=12%20×%207&seed=%2042%20&planner=AStar&pace=Fast&speed=MAX&amp;Edges=Wrap&foods=２",
  );
  expect(await player.setup()).toEqual({
    mode: "classic",
    board: "12x7",
    seed: 42,
    planner: "astar",
    pace: "fast",
    edges: "wrap",
    obstacles: "none",
    foods: 2,
    speed: "max",
  });
  await expect(player.notices).toHaveCount(0);
});

test("bad URL values are named, stay text, and the game still opens", async ({ player, page }) => {
  await player.open("?mode=<b>x</b>&board=65x4&seed=-1&planner=oracle&speed=warp&lang=fr");
  await expect(player.notices).toHaveText([
    /“fr” is not a valid language. Allowed: en, zh/,
    /“<b>x<\/b>” is not a valid mode. Allowed: pixel, classic/,
    /“65x4” is not a valid board. Allowed: 4x4 – 64x64/,
    /“-1” is not a valid seed. Allowed: 0 – 4294967295/,
    /“oracle” .* streets, astar, astar-cruise, cruise, tail-chase/,
    /“warp” is not a valid speed/,
  ]);
  await expect(page.locator(".notice b")).toHaveCount(0);
  expect(await player.snapshot()).toMatchObject({ status: "ready", width: 10 });
});

test("cruise says beforehand that it cannot play an odd board", async ({ player }) => {
  await player.open("?planner=cruise&board=5x7");
  await expect(player.notices).toContainText("cruise planner cannot play on 5x7");
  expect(await player.setup()).toMatchObject({ board: "5x7", planner: "streets" });
});

const RULES = [
  "edges=wrap",
  "obstacles=few",
  "obstacles=many",
  "foods=3",
  "edges=wrap&obstacles=many&foods=5",
];
for (const rules of RULES) {
  test(`with ${rules}, keys play and autoplay wins the native game`, async ({ player, page }) => {
    await player.openHeld(`?${rules}&seed=4&speed=max`);
    const { edges, obstacles, foods } = await player.snapshot();
    const wanted = Object.fromEntries(new URLSearchParams(rules));
    expect([edges, obstacles.length, foods.length]).toEqual([
      wanted.edges ?? "walls",
      { few: 8, many: 16 }[wanted.obstacles] ?? 0,
      Number(wanted.foods ?? 1),
    ]);
    await player.press("ArrowRight");
    await player.moves(9);
    expect(await player.get("status")).toBe(edges === "wrap" ? "playing" : "dead");
    await player.press("r");
    await player.eat();

    await player.press("r", "t");
    await expect.poll(() => player.frames(50).then(() => player.get("status"))).toBe("won");
    const flags = Object.entries(wanted).map(([name, value]) => `--${name}=${value}`);
    expect(await page.evaluate(() => game.save())).toBe(
      snake("play", "--mode=pixel", "--seed=4", "--replay", ...flags),
    );
  });
}

test("obstacles on a board with no room are refused with the reason", async ({ player }) => {
  await player.open("?board=9x9&obstacles=few");
  await expect(player.notices).toContainText("9x9 cannot have obstacles: they need an even side");
  expect(await player.setup()).toMatchObject({ board: "9x9", obstacles: "none" });
});

test("an obstacle kills", async ({ player }) => {
  await player.openHeld("?mode=classic&obstacles=few&seed=4");
  const [x, y] = (await player.snapshot()).obstacles.find(([x]) => x > 0);
  await player.press("ArrowRight");
  await player.moves(x);
  await player.press("ArrowDown");
  await player.crash();
  expect((await player.snapshot()).body[0]).toEqual([x, y - 1]);
});
