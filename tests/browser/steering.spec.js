import { expect, test } from "./fixtures.js";

test.beforeEach(async ({ player }) => {
  await player.openHeld("?mode=classic&seed=4");
  await player.press("ArrowDown");
  await player.moves(5);
  await player.press("ArrowRight");
  await player.moves(5);
});

test("two turns within one move happen on two moves", async ({ player }) => {
  await player.press("ArrowDown", "ArrowLeft");
  expect(await player.moves(3)).toBe("DLL");
});

test("a reversal is refused", async ({ player }) => {
  await player.press("ArrowLeft", "a");
  expect(await player.moves(2)).toBe("RR");
});

test("a tap between two frames counts while another key is held", async ({ player, page }) => {
  await page.keyboard.down("ArrowRight");
  await player.press("ArrowDown");
  await page.keyboard.down("ArrowRight");
  expect(await player.moves(2)).toBe("DD");
});

test("of twelve mashed keys, three wait", async ({ player }) => {
  await player.press(..."sdsdsdsdsdsd");
  expect(await player.moves(5)).toBe("DRDDD");
});

test("nothing is queued on autoplay or when dead", async ({ player }) => {
  await player.press("t", "ArrowDown", "t", "ArrowRight");
  expect(await player.moves(2)).toBe("RR");

  await player.crash();
  await player.press("ArrowDown");
  expect(await player.moves(1)).toBe("");
  await player.press("r", "ArrowRight");
  expect(await player.moves(2)).toBe("RR");
});

test("Space dashes while a direction is held", async ({ player, page }) => {
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await player.frames(63);
  expect(await player.get("moves")).toBe(20);
  await page.keyboard.up("Space");
  expect(await player.get("rate")).toBe(2.5);
});

test("the keys in the WASD position steer on any layout", async ({ player, page }) => {
  const type = (code, key) => page.dispatchEvent("body", "keydown", { code, key });
  await type("KeyW", "z");
  await type("KeyA", "Process");
  await type("KeyS", "O");
  expect(await player.moves(3)).toBe("ULD");
  // AZERTY's W is elsewhere, and Colemak's R is where S is.
  await type("KeyZ", "w");
  await type("KeyS", "r");
  expect(await player.moves(1)).toBe("D");
  await type("KeyP", "з");
  expect(await player.get("status")).toBe("paused");
});

test("game keys do not scroll, and form controls and shortcuts keep theirs", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 200 });
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
  });
  await player.press("ArrowDown", "Space", "Control+s", "Tab");
  expect(await page.evaluate(() => [scrollY, taken.splice(0)])).toEqual([
    0,
    ["ArrowDown", "Space"],
  ]);

  await player.click("Settings");
  await page.getByLabel("Paste a replay link").evaluate((field) => {
    field.closest("details").open = true;
  });
  await page.getByLabel("Paste a replay link").pressSequentially("wasd rpt");
  await expect(page.getByLabel("Paste a replay link")).toHaveValue("wasd rpt");
  expect(await player.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 10 });
});

test("Space after a click dashes, and Tab and Enter still work", async ({ player, page }) => {
  await player.click("Pause", "Resume");
  await player.press("Space");
  expect([await player.get("status"), await player.get("dashing")]).toEqual(["playing", true]);

  await player.press("Tab");
  await expect(page.locator("#restart")).toBeFocused();
  await player.press("Enter");
  expect(await player.get("moves")).toBe(0);
  await player.press("ArrowRight", "Space");
  expect([await player.get("status"), await player.get("dashing")]).toEqual(["playing", true]);
});

test("a key counts while focus is still in the dialog that has closed", async ({
  player,
  page,
}) => {
  await page.dispatchEvent("#close-settings", "keydown", { code: "ArrowDown", key: "ArrowDown" });
  expect(await player.moves(1)).toBe("D");
});

test("leaving the window ends a dash and pauses", async ({ player, page }) => {
  await page.keyboard.down("Space");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.frames(1);
  await expect(player.banner).toHaveText("Paused", { useInnerText: true });
  await player.press("p");
  expect(await player.get("rate")).toBe(2.5);
});

test("a gamepad steers, dashes and pauses", async ({ player, page }) => {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, axes: [0, 0], buttons, polls: 0 };
    navigator.getGamepads = () => {
      pad.polls++;
      return [null, pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  const hold = async (axes, ...pressed) => {
    await page.evaluate(
      ([axes, pressed]) => {
        const buttons = pad.buttons.map((_, button) => ({ pressed: pressed.includes(button) }));
        Object.assign(pad, { axes, buttons, polls: 0 });
      },
      [axes, pressed],
    );
    await expect.poll(() => page.evaluate(() => pad.polls)).toBeGreaterThan(2);
  };
  await hold([0.1, 0.9]);
  await hold([0, 0], 14, 0);
  expect([await player.moves(2), await player.get("dashing")]).toEqual(["DL", true]);
  await hold([0, 0], 9);
  expect(await player.get("status")).toBe("paused");
});
