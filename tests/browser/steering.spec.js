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

  await player.frames(1);
  await player.click("Games and scores", "Open");
  await page.getByLabel("Paste a link").pressSequentially("wasd rpt");
  await expect(page.getByLabel("Paste a link")).toHaveValue("wasd rpt");
  expect(await player.snapshot()).toMatchObject({ status: "paused", autoplay: false, moves: 10 });
});

test("Space after a click dashes, and Tab and Enter still work", async ({ player, page }) => {
  await player.click("Pause", "Resume");
  await player.press("Space");
  expect([await player.get("status"), await player.get("dashing")]).toEqual(["playing", true]);

  await player.press(...Array(7).fill("Tab"));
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
  await page.dispatchEvent("#settings .close", "keydown", { code: "ArrowDown", key: "ArrowDown" });
  expect(await player.moves(1)).toBe("D");
});

test("leaving the window ends a dash and pauses", async ({ player, page }) => {
  await page.keyboard.down("Space");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.frames(1);
  await expect(player.banner).toContainText("Paused");
  await player.press("p");
  expect(await player.get("rate")).toBe(2.5);
});

test("a direction resumes the game as its next move, and the banner says so", async ({
  player,
}) => {
  await player.press("ArrowUp", "p");
  await expect(player.banner).toContainText("Press an arrow key to go on that way");
  await player.press("ArrowDown");
  expect(await player.moves(2)).toBe("DD");
});

test("a first key into the wall does not kill, and the banner shows the open ways", async ({
  player,
}) => {
  await player.press("r", "ArrowUp");
  await player.frames(200);
  expect(await player.snapshot()).toMatchObject({ status: "ready", moves: 0 });
  await expect(player.banner).toContainText("→ ↓");
});

test("whatever the browser calls an arrow steers", async ({ player, page }) => {
  await page.dispatchEvent("body", "keydown", { code: "Numpad2", key: "ArrowDown" });
  expect(await player.moves(1)).toBe("D");
});

test("Space dashes whichever button has the focus", async ({ player, page }) => {
  await player.button("Settings").press("Enter");
  await player.press("Escape", "p", "Space");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await player.get("dashing")).toBe(true);
  await player.frames(60);
  await player.button("Restart").press("Space");
  expect([await player.get("dashing"), (await player.get("moves")) >= 10]).toEqual([true, true]);
});

test("a dash that is released during a replay is released", async ({ player, page }) => {
  await page.keyboard.down("Space");
  await player.crash();
  await player.result();
  await player.click("Watch");
  await page.keyboard.up("Space");
  await player.click("Close replay", "Play again");
  await player.press("ArrowRight");
  expect(await player.get("rate")).toBe(2.5);
});

/** Plugs a gamepad in, and returns a way to hold its stick and buttons. */
async function gamepad(page, mapping) {
  await page.evaluate((mapping) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, mapping, axes: [0, 0], buttons, polls: 0 };
    navigator.getGamepads = () => {
      pad.polls++;
      return [null, pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
  }, mapping);
  return async (axes, ...pressed) => {
    await page.evaluate(
      ([axes, pressed]) => {
        const buttons = pad.buttons.map((_, button) => ({ pressed: pressed.includes(button) }));
        Object.assign(pad, { axes, buttons, polls: 0 });
      },
      [axes, pressed],
    );
    await expect.poll(() => page.evaluate(() => pad.polls)).toBeGreaterThan(2);
  };
}

test("a gamepad steers, dashes and pauses, and unplugging it pauses", async ({ player, page }) => {
  const hold = await gamepad(page, "standard");
  await hold([0.1, 0.9]);
  await hold([0, 0], 14, 0);
  expect([await player.moves(2), await player.get("dashing")]).toEqual(["DL", true]);
  await hold([0, 0], 9);
  expect(await player.get("status")).toBe("paused");
  await hold([0, 0], 13);
  await hold([0, 0]);
  expect(await player.get("status")).toBe("playing");
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad })),
  );
  expect(await player.get("status")).toBe("paused");
});

test("an unknown gamepad only steers, and none acts without focus", async ({ player, page }) => {
  const hold = await gamepad(page, "");
  await hold([0, 1], 8, 3);
  expect([await player.moves(1), await player.get("moves")]).toEqual(["D", 11]);
  await page.evaluate(() => {
    document.hasFocus = () => false;
  });
  await hold([-1, 0]);
  expect(await player.moves(1)).toBe("D");
});
