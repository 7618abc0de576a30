import { expect, frozen, snake, test } from "./fixtures.js";

const WON = frozen("replay-v1-won.snake");

async function openFile(player, text) {
  const chooser = player.page.waitForEvent("filechooser");
  await player.click("Open a replay file");
  await (await chooser).setFiles({
    name: "a.snake",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

test("a game is watched again, with pause, steps and a scrub bar", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  const middle = await player.snapshot();
  await player.crash();
  const end = await player.snapshot();

  await player.click("Watch replay");
  expect(await player.moves(2)).toHaveLength(2);
  await player.click("Pause");
  expect(await player.moves(1)).toBe("");
  await page.getByLabel("Replay position").fill(String(middle.moves));
  expect(await player.snapshot()).toEqual({ ...middle, status: "paused" });
  await player.click("Play");
  await player.crash();
  expect(await player.snapshot()).toEqual(end);

  await player.click("Restart", "Step");
  await player.frames(200);
  expect(await player.get("moves")).toBe(1);
  await player.click("Close replay");
  expect(await player.snapshot()).toEqual(end);
});

test("a shared link plays over a game in progress, and offers its seed", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?mode=classic&board=6x4&speed=max&pace=fast");
  const start = await player.snapshot();
  await player.click("Start autoplay");
  await player.reaches("won");
  const end = await player.snapshot();
  await player.section("Replays and sharing");
  await player.button("Copy").first().click();
  await expect(player.notices).toHaveText("The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const seedLink = await page.getByLabel("Link for a friend").inputValue();
  expect(snake("verify", link)).toContain("won");

  await player.open();
  const mine = await player.playSome();
  await page.goto(link);
  await page.getByLabel("Speed").fill("12");
  await player.reaches("won");
  expect(await player.snapshot()).toEqual({ ...end, autoplay: false });
  await player.click("Close replay");
  expect([await player.snapshot(), page.url()]).toEqual([mine, player.url]);

  await page.goto(link);
  await player.click("Play this seed");
  expect(await player.snapshot()).toEqual(start);
  await page.goto(seedLink);
  await player.loaded();
  expect(await player.snapshot()).toEqual(start);
  await player.open();
  expect(await player.snapshot()).toEqual(mine);
});

test("Play this seed on a game in progress starts it afresh, and keeps it", async ({
  player,
  page,
}) => {
  await player.open();
  const game = await player.playSome();
  await player.section("Replays and sharing");
  await player.click("Watch this game");
  await player.choose({ Board: "99x99" });
  await player.click("Play this seed");
  expect(await player.snapshot()).toMatchObject({ status: "ready", moves: 0 });
  await player.press("ArrowUp");
  await player.reaches("dead");
  await player.section("Unfinished games");
  await page.locator("#unfinished").getByText("Continue").click();
  expect(await player.snapshot()).toEqual(game);
});

test("a game too long for a link goes by file", async ({ player, page }) => {
  await player.open("?mode=classic&planner=cruise&speed=max");
  await player.click("Start autoplay");
  await player.reaches("won");
  const moves = await player.get("moves");
  await player.section("Replays and sharing");
  await expect(player.button("Copy").first()).toBeDisabled();
  const download = page.waitForEvent("download");
  await player.click("Save as a file");
  const path = await (await download).path();
  expect(snake("verify", path)).toContain("won");

  await page.locator("#replay-file").setInputFiles(path);
  await expect.poll(() => player.get("replayMoves")).toBe(moves);
});

test("a replay opens from a file with a BOM, CRLF and spaces, or from a pasted link", async ({
  player,
  page,
}) => {
  await player.open();
  await player.section("Replays and sharing");
  await openFile(player, `\uFEFF  ${WON} \r\n`);
  await expect.poll(() => player.get("replayMoves")).toBe(61);
  await player.click("Close replay", "Settings");
  await page.getByLabel("Paste a replay link").fill(` ${player.url}?x=1#replay=${WON} `);
  await player.press("Enter");
  expect(await player.get("replayMoves")).toBe(61);
});

test("a bad replay is refused with its cause, and the game is untouched", async ({
  player,
  page,
}) => {
  await player.open();
  const game = await player.playSome();
  await page.goto(`${player.url}#replay=${WON.slice(0, -5)}`);
  await expect(player.notices).toContainText("cut short");
  await player.click("OK");
  await player.section("Replays and sharing");
  for (const [text, cause] of [
    [WON.replace("Q-Z", "Q-Y"), "altered"],
    [WON + " ".repeat(9_000_000), "too large: the limit is 4 MB"],
    ["<h1>hello</h1>", "not a Snake replay"],
    [WON.slice(0, 30), "cut short"],
    ["", "not a Snake replay"],
  ]) {
    await openFile(player, text);
    await expect(player.notices).toContainText(cause);
  }
  expect(await player.snapshot()).toEqual(game);
});
