import { expect, frozen, PHONE, test } from "./fixtures.js";

test.use(PHONE);

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, with more than one finger. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    // Moves are delivered with the browser's next frame.
    await page.waitForTimeout(60);
  };
}

for (const mode of ["pixel", "classic"]) {
  test(`${mode} is played by touch`, async ({ player }) => {
    await player.openHeld(`?mode=${mode}&seed=4`);
    await player.eat((direction) => player.button(direction).tap());
    await player.button("Dash").tap();
    expect(await player.get("rate")).toBe(10);
    await player.crash();
  });

  test(`${mode} fits every screen, through rotations in mid-game`, async ({ player, page }) => {
    const expectToFit = async () => {
      for (const [width, height] of [
        [320, 568],
        [568, 320],
        [390, 664],
        [844, 340],
        [640, 280],
        [390, 844],
        [844, 390],
        [768, 1024],
        [1024, 768],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(misfits), `${width}x${height}`).toEqual([]);
      }
    };
    await player.open(`?mode=${mode}&board=12x9&speed=0`);
    await expectToFit();
    await player.click("Start autoplay", "Step");
    await expectToFit();
    expect(await player.snapshot()).toMatchObject({ status: "paused", moves: 1 });
    // A race has the longest notes, and they must fit beside Undo.
    await page.evaluate(() => {
      game.startRace("autoplay");
      game.steer("right");
      game.advance();
      game.restart();
    });
    await expect(player.button("Undo")).toBeVisible();
    await expectToFit();
    await player.open(`#replay=${frozen("replay-v1-won.snake")}`);
    await expectToFit();
    await player.click("Watch", "Pause");
    await expectToFit();
    await player.open(`?mode=${mode}&seed=bad`);
    await expectToFit();
    await player.page.evaluate(() => {
      game.configure({ board: "4x4", speed: "max" });
      game.setAutoplay(true);
    });
    await expect(player.card).toBeVisible();
    await expectToFit();
    for (const board of ["64x4", "4x64"]) {
      await player.open(`?mode=${mode}&board=${board}`);
      await expectToFit();
      if (board === "4x64") continue;
      // Both at one moment, because the canvas may still be following the last resize.
      const gap = await page.evaluate(() => {
        const box = (id) => document.getElementById(id).getBoundingClientRect();
        return box("banner").top - box("board").bottom;
      });
      expect(gap).toBeGreaterThanOrEqual(0);
    }
  });
}

/** Runs in the page: whatever is off the screen, too small, overlapping, or not filling its room. */
function misfits() {
  const parts = [
    ...document.querySelectorAll(
      "#board, #banner, .card button, #undo, .notice button, #stats b, #actions *, #tools > *, #dash, #pad, #watching :is(button, input)",
    ),
  ]
    .filter((part) => part.checkVisibility())
    .map((part) => ({
      part,
      name: part.id || part.name || (part.closest(".notice") ? "" : part.textContent),
      box: part.getBoundingClientRect(),
    }));
  const isOff = (box) =>
    box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
  const overlap = (a, b) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  const found = [];
  for (const [i, { part, name, box }] of parts.entries()) {
    if (isOff(box)) found.push(`${name} is off`);
    if (part.scrollWidth > part.clientWidth + 1 && part.matches("button"))
      found.push(`${name} is cut`);
    for (const { name: other, box: b } of parts.slice(i + 1)) {
      if (
        overlap(box, b) &&
        !(name === "board" && (other === "banner" || !other)) &&
        !(name === "banner" && !other)
      )
        found.push(`${name} is on ${other}`);
    }
  }
  // The note takes no touches, so it may use the pad's empty corner.
  const note = document.querySelector("#note").getBoundingClientRect();
  if (isOff(note)) found.push("note is off");
  const others = parts.map(({ part }) => part).filter(({ id }) => id !== "pad");
  for (const part of [...others, ...document.querySelectorAll("#pad button")]) {
    if (overlap(note, part.getBoundingClientRect())) found.push(`note is on ${part.id}`);
  }
  const [room, board] = ["#stage", "#board"].map((part) =>
    document.querySelector(part).getBoundingClientRect(),
  );
  if (
    Math.min(room.width - board.width, room.height - board.height) >
    Math.max(game.snapshot().width, game.snapshot().height) + 2
  )
    found.push("spare room");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("scrolls");
  return found;
}

test("a thumb slides across the pad while another holds Dash", async ({ player, page }) => {
  await player.openHeld("?mode=classic&seed=4");
  const touch = await fingers(page);
  const thumb = async (name) => ({ id: 1, ...(await centre(player.button(name))) });
  const dash = { id: 2, ...(await centre(player.button("Dash"))) };
  await touch("Start", await thumb("Down"));
  await touch("Start", await thumb("Down"), dash);
  expect(await player.moves(6)).toBe("DDDDDD");
  await touch("Move", await thumb("Right"), dash);
  await touch("Move", await thumb("Up"), dash);
  expect([await player.moves(3), await player.get("rate")]).toEqual(["RUU", 10]);
  await touch("Cancel");
  expect(await player.get("rate")).toBe(2.5);
  await expect(page.locator("#pad .on, #dash.on")).toHaveCount(0);
});

test("one swipe makes several turns, and scrolls nothing", async ({ player, page }) => {
  await player.openHeld("?mode=classic&seed=4");
  const touch = await fingers(page);
  const { x, y } = await centre(page.locator("#board"));
  await touch("Start", { x, y });
  await touch("Move", { x, y: y + 60 });
  await touch("Move", { x: x + 60, y: y + 60 });
  await touch("End");
  expect(await player.moves(3)).toBe("DRR");
  expect(await page.evaluate(() => [scrollY, visualViewport.offsetTop])).toEqual([0, 0]);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("quick taps and long presses do not zoom, select or open a menu", async ({ player, page }) => {
  await player.open("?mode=classic");
  const session = await page.context().newCDPSession(page);
  for (const part of ["#stats", "#board", "#dash", "#pad"]) {
    const tap = { ...(await centre(page.locator(part))), gestureSourceType: "touch" };
    await session.send("Input.synthesizeTapGesture", { ...tap, tapCount: 2 });
    await session.send("Input.synthesizeTapGesture", { ...tap, duration: 900 });
    const opens = (node) =>
      node.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
    expect(await page.locator(part).evaluate(opens)).toBe(false);
  }
  // Headless Chromium would not zoom in any case, so this checks what stops a real phone.
  await expect(page.locator("#layout")).toHaveCSS("touch-action", "none");
  await expect(player.button("Pause")).toHaveCSS("touch-action", "manipulation");
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
    1,
    "",
  ]);
});

test("a last steering tap does not disturb the result", async ({ player, page }) => {
  await player.openHeld("");
  // However slow the test, the tap lands as the result appears.
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await player.crash();
  await player.button("Play again").tap();
  await player.press("Space");
  expect(await player.get("status")).toBe("dead");
});

test("Restart is well clear of the pad and of Dash", async ({ player, page }) => {
  await player.open();
  for (const [width, height] of [
    [390, 664],
    [320, 568],
    [844, 340],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const restart = await player.button("Restart").boundingBox();
    for (const { x, y, width, height } of [
      await page.locator("#pad").boundingBox(),
      await player.button("Dash").boundingBox(),
    ]) {
      const gap = Math.max(
        x - restart.x - restart.width,
        restart.x - x - width,
        y - restart.y - restart.height,
        restart.y - y - height,
      );
      expect(gap).toBeGreaterThan(60);
    }
  }
});

test("Pause works after a brisk swipe, and with a thumb on the pad", async ({ player, page }) => {
  await player.openHeld("?mode=classic");
  const touch = await fingers(page);
  const { x, y } = await centre(page.locator("#board"));
  const pause = { id: 2, ...(await centre(player.button("Pause"))) };
  await touch("Start", { x, y });
  for (const step of [40, 90, 150]) await touch("Move", { x, y: y + step });
  await touch("End");
  await touch("Start", pause);
  await touch("End");
  expect(await player.get("status")).toBe("paused");

  const thumb = { id: 1, ...(await centre(player.button("Right"))) };
  await touch("Start", thumb);
  expect(await player.get("status")).toBe("playing");
  await touch("Start", thumb, pause);
  await touch("End", pause);
  expect(await player.get("status")).toBe("paused");
});

test("the top speed and the help follow the input in use", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  for (let meal = 0; meal < 3; meal++) await player.eat();
  expect(await player.get("rate")).toBe(4);
  await expect(page.locator("#keys")).toBeVisible();
  await page.locator("#board").tap();
  expect(await player.get("rate")).toBe(3);
  await expect(page.locator("#pad")).toBeVisible();
});

test("a page that was zoomed in a sheet can be pinched back out", async ({ player, page }) => {
  await player.open();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(page.locator("#stage")).toHaveCSS("touch-action", "manipulation");
  const touch = await fingers(page);
  const apart = (gap) => [
    { id: 1, x: 195 - gap, y: 300 },
    { id: 2, x: 195 + gap, y: 300 },
  ];
  await touch("Start", ...apart(150));
  for (const gap of [120, 90, 60, 30, 10]) await touch("Move", ...apart(gap));
  await touch("End");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await expect(page.locator("#stage")).toHaveCSS("touch-action", "none");
});

test("the left-handed pad swaps sides with Dash", async ({ player, page }) => {
  await player.open();
  await player.flip("Left-handed pad");
  await player.reload();
  for (const [width, height] of [
    [390, 664],
    [844, 340],
  ]) {
    await page.setViewportSize({ width, height });
    expect((await centre(page.locator("#pad"))).x).toBeLessThan(
      (await centre(player.button("Dash"))).x,
    );
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
  }
});

test("cells are crisp at any pixel ratio, and after a change of it", async ({ player, page }) => {
  await player.open("?mode=classic");
  const session = await page.context().newCDPSession(page);
  for (const [i, ratio] of [1.25, 2, 3, 1].entries()) {
    const screen = { width: 390, height: 844, deviceScaleFactor: ratio, mobile: true };
    await session.send("Emulation.setDeviceMetricsOverride", screen);
    // An emulated ratio reaches media queries only when something else has them read again.
    await page.emulateMedia({ colorScheme: i % 2 ? "light" : "dark" });
    const measure = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return {
        ratio: Math.round((100 * canvas.width) / canvas.getBoundingClientRect().width) / 100,
        partCells: canvas.width % 20,
        colours: new Set(new Uint32Array(data.buffer)).size,
      };
    };
    await expect
      .poll(() => page.locator("#board").evaluate(measure))
      .toEqual({ ratio, partCells: 0, colours: 3 });
  }
});

test("a phone vibrates for a person's game, unless that is switched off", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => buzzes++;
  });
  await player.openHeld("?seed=4");
  await player.eat((direction) => player.button(direction).tap());
  expect(await page.evaluate(() => buzzes)).toBe(1);
  await player.flip("Vibration");
  await player.click("Resume");
  await player.crash();
  expect(await page.evaluate(() => buzzes)).toBe(1);
});
