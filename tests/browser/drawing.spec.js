import { expect, test } from "./fixtures.js";

/** Runs in the page: counts every call and assignment on a 2D context. */
function countCanvasCalls() {
  window.canvasCalls = 0;
  const { prototype } = CanvasRenderingContext2D;
  for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const kind = typeof property.value === "function" ? "value" : "set";
    const original = property[kind];
    if (!original || name === "constructor") continue;
    property[kind] = function (...args) {
      canvasCalls++;
      return original.apply(this, args);
    };
    Object.defineProperty(prototype, name, property);
  }
}

const picture = (page) => page.locator("#board").evaluate((canvas) => canvas.toDataURL());

test.beforeEach(({ page }) => page.addInitScript(countCanvasCalls));

for (const mode of ["pixel", "classic"]) {
  test(`a frame of ${mode} makes at most 40 canvas calls at any length`, async ({
    player,
    page,
  }) => {
    await player.openHeld(`?mode=${mode}&board=10x10&seed=2`);
    await player.click("Start autoplay");
    const most = await page.evaluate(async () => {
      let most = 0;
      while (game.status === "playing") {
        canvasCalls = 0;
        await runFrames(1);
        most = Math.max(most, canvasCalls);
      }
      return most;
    });
    expect(await player.get("status")).toBe("won");
    expect(most).toBeGreaterThan(0);
    expect(most).toBeLessThanOrEqual(40);
  });

  test(`an idle ${mode} page draws nothing and requests no frames`, async ({ player, page }) => {
    const expectIdle = async () => {
      await player.frames(60);
      const calls = await page.evaluate(() => canvasCalls);
      await page.waitForTimeout(300);
      expect(await page.evaluate(() => [framesWaiting(), canvasCalls])).toEqual([0, calls]);
    };
    await player.openHeld(`?mode=${mode}`);
    await page.waitForTimeout(300);
    await expectIdle();
    await player.press("ArrowRight");
    await player.moves(2);
    await player.press("p");
    await expectIdle();
    await player.press("p");
    await player.crash();
    await expectIdle();
  });
}

for (const [reducedMotion, pictures] of [
  ["no-preference", 4],
  ["reduce", 1],
]) {
  test(`with motion set to ${reducedMotion}, a move shows ${pictures} pictures`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.openHeld("");
    const seen = new Set([await picture(page)]);
    await player.press("ArrowDown");
    for (let frame = 0; frame < 4; frame++) {
      await player.frames(1);
      seen.add(await picture(page));
    }
    expect(seen.size - 1).toBe(pictures);
  });
}

test("the picture stays right when the module's memory grows", async ({ player, page }) => {
  await player.openHeld("?seed=2");
  await player.click("Start autoplay");
  await player.frames(100);
  const isDetached = await page.evaluate(async () => {
    const context = document.querySelector("canvas").getContext("2d");
    let kept;
    context.putImageData = (...args) => {
      [kept] = args;
      CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
    };
    await runFrames(1);
    delete context.putImageData;
    // Other games take megabytes, which moves the memory under the images that the first one keeps.
    for (let count = 0; count < 20; count++) {
      new game.constructor(document.createElement("canvas"), { board: "64x64" }).setAutoplay(true);
    }
    return kept.data.length === 0;
  });
  expect(isDetached).toBe(true);
  await player.frames(100);
  await player.press("p");
  await player.frames(2);
  const painted = await picture(page);
  await page.evaluate(() => {
    const { width, height } = document.querySelector("canvas");
    game.resize(width, height, 1);
  });
  await player.frames(2);
  expect(await picture(page)).toBe(painted);
});

test("Show plan draws over the board, and leaves no trace", async ({ player, page }) => {
  await player.openHeld("?mode=classic&seed=4&speed=0");
  await player.click("Start autoplay");
  await player.frames(200);
  const plain = await picture(page);
  await page.getByRole("switch", { name: "Show plan" }).check();
  await player.frames(1);
  expect(await picture(page)).not.toBe(plain);
  await page.getByRole("switch", { name: "Show plan" }).uncheck();
  await player.frames(1);
  expect(await picture(page)).toBe(plain);
});
