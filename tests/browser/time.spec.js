import { expect, test } from "./fixtures.js";

test("Pause before the start and doubled presses leave one clock", async ({ player, page }) => {
  await player.openHeld("?mode=classic&planner=cruise");
  await player.click("Pause");
  expect(await player.get("status")).toBe("paused");
  await player.click("Resume");
  expect(await player.get("status")).toBe("ready");

  await page.locator("#autoplay").click({ clickCount: 3 });
  await page.locator("#pause").dblclick();
  expect(await page.evaluate(() => framesWaiting())).toBe(1);
  await player.frames(63);
  expect(await player.get("moves")).toBe(20);
});

for (const hertz of [30, 60, 144]) {
  test(`a ${hertz} Hz screen has the same moves a second`, async ({ player }) => {
    await player.openHeld("?mode=classic");
    await player.press("ArrowRight");
    await player.frames(5 * hertz, 1000 / hertz);
    expect(await player.get("moves")).toBe(13);
  });
}

test("the snake moves in real time", async ({ player }) => {
  await player.open("?mode=classic&pace=turbo");
  await player.press("ArrowDown");
  await expect.poll(() => player.get("moves")).toBeGreaterThan(3);
  expect((await player.snapshot()).body[0][0]).toBe(0);
});

test("a hidden tab or a 2 s frame pauses a person's game where it was", async ({
  player,
  page,
}) => {
  await player.openHeld("?mode=classic");
  await player.press("ArrowRight");
  await player.moves(2);
  await player.frames(1, 2000);
  expect(await player.snapshot()).toMatchObject({ status: "paused", moves: 2 });

  await player.press("p");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await player.snapshot()).toMatchObject({ status: "paused", moves: 2 });
  await player.press("p");
  await player.frames(1, 60_000);
  expect(await player.snapshot()).toMatchObject({ status: "playing", moves: 2 });
});
