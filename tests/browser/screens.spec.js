import { expect, PHONE, test } from "./fixtures.js";

for (const [device, options] of Object.entries({ keys: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    // On a desktop, every control is pressed from the keyboard.
    test.beforeEach(({ player, page }) => {
      if (device === "touch") return;
      player.use = async (control) => {
        await control.press(
          (await control.getAttribute("type")).match(/radio|checkbox/) ? "Space" : "Enter",
        );
        await page.evaluate(() => window.runFrames?.(1));
      };
    });
    const eat = (player) =>
      player.eat(device === "touch" ? (way) => player.button(way).tap() : undefined);

    test("the New game sheet changes nothing until Play", async ({ player, page }) => {
      await player.open();
      await expect(page.locator("#hint")).toContainText("Classic");
      const game = await player.playSome();
      const tile = (name) => page.getByRole("radio", { name, exact: true });
      await player.click("New game", tile("Classic"), tile("Many"));
      await expect(tile("20×20")).toBeChecked();
      await player.click(tile("Custom"));
      for (const [size, cause] of [
        ["3x3", "not a valid board"],
        ["9x9", "cannot have obstacles"],
      ]) {
        await page.getByLabel("Width × height").fill(size);
        await expect(player.notices).toHaveCount(0);
        await player.click("Play");
        await expect(player.notices).toContainText(cause);
      }
      await player.click("Close");
      expect(await player.snapshot()).toEqual(game);

      await player.newGame({
        mode: "classic",
        pace: "turbo",
        edges: "wrap",
        obstacles: "few",
        foods: 4,
      });
      expect(await player.setup()).toMatchObject({
        mode: "classic",
        board: "20x20",
        pace: "turbo",
        edges: "wrap",
        obstacles: "few",
        foods: 4,
      });
      expect(await player.snapshot()).toMatchObject({ status: "ready", autoplay: false });
      await player.click("Games and scores", "Continue");
      expect(await player.snapshot()).toEqual(game);
    });

    test("the result card gives the length and a medal, and plays again", async ({
      player,
      page,
    }) => {
      await player.openHeld("?seed=4&board=6x6");
      await eat(player);
      await player.crash();
      await player.result();
      await expect(player.card).toContainText(`New best! Length ${await player.get("length")}`, {
        useInnerText: true,
      });
      await expect(player.card.getByRole("img")).toHaveAccessibleName("Bronze medal");
      await expect(player.card.getByRole("button")).toHaveText(["Play again", "Watch", "Share"]);
      await expect(player.banner).toHaveCSS("opacity", "0");
      await player.click("Share");
      await expect(page.locator("#replay-link")).toHaveValue(/#replay=/);
      await player.click("Close", "Play again");
      expect(await player.get("status")).toBe("ready");

      for (const key of device === "keys" ? ["Space", "Enter"] : []) {
        await player.crash();
        await player.result();
        await player.press(key);
        expect(await player.get("status")).toBe("ready");
      }

      await player.click("Start autoplay");
      await page.evaluate(() => game.advance());
      await expect(player.card.getByRole("img")).toHaveAccessibleName("Crown");
      await player.click("Play yourself");
      expect(await player.snapshot()).toMatchObject({ status: "ready", autoplay: false });
    });

    test("Settings and the autoplay panel keep their choices", async ({ player, page }) => {
      await player.open("?board=5x5");
      await player.flip("Sound");
      await player.autoplayPanel();
      const planner = (name) => page.getByRole("radio", { name: new RegExp(`^${name} `) });
      await player.click(planner("cruise"));
      await expect(player.notices).toContainText("cannot play on 5x5");
      await player.click(planner("astar"), page.getByRole("dialog").getByRole("switch"), "Close");
      await player.reload();
      await player.click("Start autoplay");
      await expect(page.locator("#note")).toContainText("astar");
      await expect(page.locator("#legend")).toBeVisible();
      await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "true");
    });

    test("the daily game keeps the day's best and a streak, and shares a short text", async ({
      player,
      page,
    }) => {
      await page.clock.setFixedTime(new Date(2027, 2, 7, 23, 59));
      await player.openHeld("?daily=2027-03-06&mode=classic");
      expect(await player.setup()).toMatchObject({ mode: "pixel", seed: 20270306 });
      await eat(player);
      await player.press("r");
      for (const day of [7, 8]) {
        await page.clock.setFixedTime(new Date(2027, 2, day, 23, 59));
        await player.click("New game", page.locator("#daily"));
        await expect(page.locator("#note")).toHaveText(`Daily 2027-03-0${day}`);
        await eat(player);
        if (day === 7) await player.click("Restart");
      }
      await player.crash();
      const length = await player.get("length");
      await expect(player.card).toContainText(`Day's best: ${length} · Streak: 2`);
      await page.clock.setFixedTime(new Date(2027, 2, 8, 23, 59, 5));
      await player.result();
      await player.click("Share");
      await expect(page.locator("#share-text")).toHaveText(
        new RegExp(`^Snake daily 2027-03-08: Length ${length} .* Streak: 2$`),
      );
      await expect(page.locator("#seed-link")).toHaveValue(`${player.url}?daily=2027-03-08`);

      await player.click("Close");
      await player.newGame();
      expect(await page.evaluate(() => game.summary().daily)).toBeNull();
      await player.open("?daily=2027-03-13");
      await player.click("Games and scores", "Open");
      await page.getByLabel("Paste a link").fill(`${player.url}?mode=classic&board=7x7`);
      await player.press("Enter");
      expect(await player.setup()).toMatchObject({ board: "7x7", edges: "walls", foods: 1 });
      await player.open("?daily=Today");
      expect((await player.setup()).seed).toBe(20270308);
    });

    test("a link's game, the best game and the autoplayer can be raced", async ({
      player,
      page,
    }) => {
      await player.openHeld("?seed=4");
      const start = await player.snapshot();
      await eat(player);
      await player.crash();
      await player.open(`?mode=classic#replay=${await page.evaluate(() => game.save())}`);
      await expect(page.locator("#offer")).toContainText("A person's gameLength 4");
      await player.click("Race");
      await player.reload();
      expect(await player.snapshot()).toEqual(start);
      await expect(page.locator("#note")).toContainText("level with the ghost");
      await eat(player);
      await eat(player);
      await player.reload();
      await expect(page.locator("#note")).toContainText("you lead by 1");
      await player.crash();
      await expect(player.card).toContainText("You beat the ghost (4, ");

      await player.click("Games and scores", player.rowButton("best-scores", "Race"));
      await player.crash();
      await expect(player.card).toContainText("The ghost wins (5, ");

      await player.click(
        "New game",
        page.getByRole("switch", { name: "Race the autoplayer" }),
        "Play",
      );
      const { seed } = await player.setup();
      await page.goto(`${page.url()}#replay=${await page.evaluate(() => game.save())}`);
      await player.reload();
      await player.click("Close replay");
      await player.reload();
      expect(await page.evaluate(() => [game.setup().seed, game.options().seed])).toEqual([
        seed,
        null,
      ]);
      await player.crash();
      await expect(player.card).toContainText("The ghost wins: it goes on");
    });
  });
}
