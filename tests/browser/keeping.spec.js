import { readFileSync } from "node:fs";
import { expect, frozen, PHONE, test } from "./fixtures.js";

/** Nearly full, and off the streets. */
const CROWDED =
  "SNK_jgcAAQAKCgCSAQAA5CyZC6qvARCvWlUF_P-rqlVVwf8PAFWVqvoPVACpquv_PwBVBaSqBgDw_2tVqcXA_7NWOr-qVQVAAf-q_qsGVAFQ_P9qlf6rVlX8P1QB_KurVlXMv0NAVbD_q6tWVQUAq_r_Qwa_alVVALCq_z9k8KtWVQUAwP__qlX-q1ZVBQDA__-qVVWqA_-_VaVWAAD8_29Vlao6APz_qmpVQGoFAKs6AP_PqmpVQGoFAMD__5bOqmpVAACVagD8_2_prKpWVfw_QAFV_P-WzqpqVcX_QxYTDJlaBftQwc7O_2qZwZCpVbAPFezs_K-lGQyZWgX7UMHOzu9rpMWQqVWwDxXs7PzOWloMmVoF-1DBzs7vrOVrpK8ZpFHxM1CpAfzva6S7FqRR8TNQqQH872ukrxakUfEzUKlBqgHw_MNvqWoaGcxTRaoB8BTsrDrA-qqzVlBF-m_5WwUF8BTs_P-qqhYDAKlqWlUAMMHO_6-qajEAkKqmVQUAE-z8_6qqFgMAqWrBAKmpARX_wP-qqgYAkKoZDJCaGlDxD_yvqmoAAKmaawQMmapV_ADMw6-qagAAqZprAQyZqlX8AMzDr6pqAACpmm4BDJmqVfwAzMOvqmoAAKlqbgEMmapV_MQApJoGTEz8_-aq-QCsqkZGBsUApJoGTEz8_1b-qgOsqgZpxQNQQeqvBlUMMb-zrg6sqgakFgMQGaT-alABMb_zqg6sqgakFgMQGaT-alBuQUxM_L-zW-qwWgZAGaT-alBuQUxM_Ds7u6UOq2UAkUHqrwblFsTExL-zs1vqsFoGEBmk_mpQbkFMTPw7O6-lDqtlAJFB6q8G5ZYGTAzw789a6rBaBhAZpP5qUG5pwMRA_Dv_GuW-qkZWPA8UqQbllgZM_ENWPD9v7qtqZMUDT5FqUG75VsDwQ1Y8P2_uq2pkxQNPkWpQbvlWwPBDVjzzb_m7qkYWA-tAZFb-plXA8ENWPM9v-buqRhYD60BkVv6mVQD8Q1Y8_G_5u6pGFgPrQJRWqcOuVQD8UzGsw-uvqkYWE-9QkFapw6tVAPxTxcP6xOv6qkYR71CQVqlPvG5VAPxTxbNPvK6vahTxDgVplfrE61YFwD9VPPvE67uqRhHvQJRblfqwblUA_FMF_PqwDm-6qhXxDkS5ValPvFoFwD9VwL8O6_Cmq1oR70CUW5X6xOtWBcBPBfzrsA5vuqpZEM9E5VapT7xuVQD8VMCvT7zzmqupBfFMUW6V-sTrVgXAT1D8-sTrsLqaaRDzFOVWqU-8blUA_ATFr0-8Dru5qgYUT1FulfrEb1oFwE9Q_PrE67Cbq2pA8UTlVqlP_KZVAPwExa9PvA67uaoGFE9UbpX6xG9aBQA7kMGvT7wOr7mqBhRPUflWqQ9vWgUAO5DBr0-8Dru5qgYUT1H5VrkObz5rVcUEAPz6xOuwm6tqQPEUlW-V6_Dms1ZVTADAr0-8Dru5qgYUT1H5VrkObz5rVcUEALz7xOuwm6tqQPEUlW-V6_Dms1ZVTABMvA6_Dru5qgYUT1GV_1b5b-W_VcUEwMTrD-uwm6tqBPEUVflvlf9W_ltVTABMvP6wDm-uqhZDTFGV_1b5v5W_VcUEwMTvDuvwpqtqwcQUFelvlf9b-VtVPAUAvO-wDq-5qkZMTFGR_lb5v5W_VcVTAAy_Duuwm6tqwcQUFelvlf9b-VtVPAUwwc6_Dru5qhZDTFGR_lb5v5W_VcVTwBDsP-uwm6tqwcQUkeVvlf9b-VtVPAUwwb-zDm-6qkZMTBFZ_lb5v5W_VcVTABP8O-vwpqtqwcQUkeVvlf9b-VtVPAUwwe78Dm-6qhlMTBFZ_lb5v5W_VcVTABPszu_wmquawcQUkeVvlf9b-VtVPAUwwe78Dru5qhZDTBFZ_lb5v5W_VcVTABO8Djv_GuW-1QrsqA";

/** A person's game that has eaten, paused. */
async function begun(player, query = "?seed=4") {
  await player.openHeld(query);
  await player.eat();
  await player.press("p");
  return player.snapshot();
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test("Restart and a handover can be undone, until the player eats again", async ({
      player,
      page,
    }) => {
      const game = await begun(player);
      await player.press("r", "r", "ArrowDown");
      await player.crash();
      await player.click("Undo");
      expect(await player.snapshot()).toEqual(game);

      await player.click("Start autoplay");
      await player.moves(30);
      await expect(page.locator("#note")).toContainText("Does not count");
      await player.click("Undo");
      expect([await player.snapshot(), await player.get("assisted")]).toEqual([game, false]);

      await player.doubleTap(player.button("Restart"));
      await expect(player.button("Undo")).toBeVisible();
      await player.eat();
      await expect(player.button("Undo")).toBeHidden();
    });

    test("a double tap on Delete deletes one game, which can be undone", async ({
      player,
      page,
    }) => {
      await player.openHeld("");
      for (let count = 0; count < 3; count++) {
        await player.eat();
        await page.evaluate(() => game.newGame());
      }
      await player.click("Games and scores");
      await player.doubleTap(player.rowButton("unfinished", "Delete"));
      await expect(player.rows("unfinished")).toHaveText([/^Deleted/, /^Length/, /^Length/]);
      const kinds = Object.keys(await player.storage()).map((key) => key.split(":")[1]);
      expect(kinds.sort()).toEqual(["game", "game", "gone"]);
      await player.reload();
      await player.click("Games and scores", player.rowButton("unfinished", "Undo"));
      await player.reload();
      await player.click("Games and scores");
      await expect(player.rows("unfinished")).toHaveText([/^Length/, /^Length/, /^Length/]);

      await player.click(player.rowButton("unfinished", "Delete"), "Close");
      await player.eat();
      await player.click("Games and scores");
      await expect(player.rows("unfinished")).toHaveText([/On the board/, /^Length/, /^Length/]);
    });

    test("finished and given-up games can be watched, shared and continued after a reload", async ({
      player,
      page,
    }) => {
      const game = await begun(player);
      await player.press("r");
      await player.crash();
      const moves = await player.get("moves");
      await player.reload();
      expect(await player.snapshot()).toMatchObject({ status: "ready", moves: 0 });
      await player.click("Games and scores", player.rowButton("recent", "Share"));
      await expect(page.locator("#replay-link")).toHaveValue(/#replay=SNK_/);
      await player.click("Close", "Games and scores", player.rowButton("recent", "Watch"));
      expect(await player.get("replayMoves")).toBe(moves);
      await player.click("Games and scores", player.rowButton("recent", "Continue", 1));
      expect(await player.snapshot()).toEqual(game);
    });
  });
}

test("a control that has just appeared under the finger ignores that tap", async ({
  player,
  page,
}) => {
  const game = await begun(player);
  await page.goto(`${page.url()}#replay=${frozen("replay-v1-won.snake")}`);
  await player.doubleTap(player.button("Close replay"));
  expect(await player.snapshot()).toEqual(game);
  for (const [width, height] of [
    [667, 331],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => player.frames(1).then(() => page.locator("#board").evaluate((it) => it.height)))
      .toBeLessThan(400);
    await player.doubleTap(player.button("Settings"));
    await player.doubleTap(player.button("Close"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect([
      await player.snapshot(),
      await page.locator("#mute").getAttribute("aria-pressed"),
    ]).toEqual([game, "false"]);
  }
});

for (const between of ["a moment", "a reload"]) {
  test(`a game counts after T, ${between} and T, and leaves one record`, async ({ player }) => {
    await begun(player);
    await player.press("t");
    await (between === "a reload" ? player.reload() : player.frames(12));
    await player.press("t");
    await player.crash();
    await expect(player.card).toContainText("New best!");
    const games = Object.keys(await player.storage()).filter((key) => key.includes(":game:"));
    expect(games).toHaveLength(1);
  });
}

test("Undo outlasts a reload, in its own tab and until the player moves on", async ({ player }) => {
  const game = await begun(player, "");
  for (const key of ["r", "t"]) {
    await player.press(key);
    await player.frames(90);
    await player.reload();
    await player.reload();
    await expect((await (await player.secondTab()).open()).button("Undo")).toBeHidden();
    await player.click("Undo");
    expect([await player.snapshot(), await player.get("assisted")]).toEqual([game, false]);
  }
  await player.press("r");
  await player.eat();
  await player.reload();
  await expect(player.button("Undo")).toBeHidden();
});

test("Undo outlasts a reload whatever has become of its game's record", async ({
  player,
  page,
}) => {
  const game = await begun(player);
  const idle = await (await player.secondTab()).open();
  await player.press("r");
  await idle.reload();
  await player.reload();
  await expect(player.button("Undo")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await player.crash();
  await player.reload();
  await player.click("Undo");
  expect(await player.snapshot()).toEqual(game);
  await player.reload();
  expect(await player.snapshot()).toEqual(game);
});

test("a game that another tab has taken further can be continued from there", async ({
  player,
}) => {
  await begun(player);
  const other = await player.secondTab();
  await other.openHeld("?seed=4");
  await other.eat();
  await other.press("p");
  await player.click("Games and scores");
  await expect(player.rows("unfinished")).not.toContainText("On the board");
  await player.click("Continue", "Games and scores");
  expect(await player.snapshot()).toEqual(await other.snapshot());
  await expect(player.rows("unfinished")).toHaveText([/On the board/]);
});

test("Undo of a Delete adds no twin of a game that another tab has played on", async ({
  player,
}) => {
  await begun(player);
  const other = await (await player.secondTab()).open("?seed=9");
  await other.click("Games and scores", "Delete");
  await player.eat();
  await player.press("p");
  await other.click("Undo");
  await expect(other.rows("unfinished")).toHaveText([/^Length 5/]);
});

test("each tab keeps its game, its mode and its planner", async ({ player, page }) => {
  const game = await begun(player, "");
  await page.evaluate(() => window.game.configure({ planner: "astar" }));
  const other = await (await player.secondTab()).open();
  expect(await other.snapshot()).toEqual(game);
  await other.press("r");
  await other.newGame({ mode: "classic" });
  await player.reload();
  expect(await player.snapshot()).toEqual(game);
  await player.press("r");
  await player.reload();
  await other.reload();
  expect([(await player.setup()).mode, (await other.setup()).mode]).toEqual(["pixel", "classic"]);
  expect((await player.setup()).planner).toBe("astar");
});

test("a game that another tab has finished comes back neither by waiting nor by Undo", async ({
  player,
}) => {
  for (const key of ["Shift", "r"]) {
    await begun(player, `?seed=${key.length}`);
    await player.press(key);
    const other = await player.secondTab();
    await other.openHeld(`?seed=${key.length}`);
    if (key === "r") await other.click("Games and scores", "Continue");
    await other.crash();
    await player.press("u");
    await player.reaches("dead");
    await player.click("Games and scores");
    await expect(player.rows("unfinished")).toHaveCount(0);
  }
});

test("Import does not bring back a game that has been finished since", async ({ player, page }) => {
  await begun(player);
  await player.click("Games and scores");
  const download = page.waitForEvent("download");
  await player.click("Export", "Close");
  await player.crash();
  await player.click("Games and scores");
  await player.pickFile("Import", readFileSync(await (await download).path()));
  await expect(player.notices).toContainText("Imported");
  await expect(player.rows("unfinished")).toHaveCount(0);
});

test("Back under a sheet does not set a paused game off", async ({ player, page }) => {
  const game = await begun(player);
  await player.click("Games and scores", "Watch", "Share");
  await page.goBack();
  await player.press("Escape");
  await page.waitForTimeout(200);
  await player.frames(100);
  expect(await player.snapshot()).toEqual(game);
});

test("two idle tabs leave the storage alone", async ({ player, page }) => {
  await begun(player, "");
  await (await player.secondTab()).open();
  const before = await player.storage();
  await page.waitForTimeout(500);
  expect(await player.storage()).toEqual(before);
});

for (const leave of ["Race", "Close replay"]) {
  test(`a game that one tab finishes stays finished after ${leave} in another`, async ({
    player,
  }) => {
    await begun(player, "");
    const other = await (await player.secondTab()).open(`#replay=${frozen("replay-v1-won.snake")}`);
    await player.crash();
    await other.click(leave);
    await expect.poll(() => other.get("status")).toBe(leave === "Race" ? "ready" : "dead");
    await other.reload();
    await other.click("Games and scores");
    await expect(other.rows("unfinished")).toHaveCount(0);
    await expect(other.rows("recent")).toHaveCount(1);
  });
}

test("a snake that was taken over facing a wall still waits after a reload", async ({ player }) => {
  await player.openHeld("?planner=cruise&seed=4");
  await player.press("t");
  await player.moves(7);
  await player.press("t");
  await player.reload();
  await player.click("Resume");
  await player.frames(200);
  expect(await player.snapshot()).toMatchObject({ status: "ready", moves: 7 });
});

test("an assured win stays assured through a reload, with its plan shown", async ({
  player,
  page,
}) => {
  await player.open("?speed=max");
  await page.evaluate((saved) => {
    game.load(saved, true);
    while (!game.assured) game.advance(1);
  }, CROWDED);
  await page.locator("#show-plan").check();
  const picture = () => page.locator("#board").evaluate((canvas) => canvas.toDataURL());
  await player.reload();
  expect([await player.get("status"), await player.get("assured")]).toEqual(["paused", true]);
  await expect(page.locator("#assured")).toBeVisible();
  const planned = await picture();
  await page.locator("#show-plan").uncheck();
  await expect.poll(picture).not.toBe(planned);
  await player.click("Resume");
  await player.reaches("won");
});

test("options that are set during a replay keep the game behind it", async ({ player, page }) => {
  const before = await begun(player);
  await page.evaluate(() => {
    game.watch(game.save());
    game.configure({ pace: "fast" });
    game.stopWatching();
  });
  expect(await player.snapshot()).toEqual(before);
});
