import { readFileSync } from "node:fs";
import { expect, frozen, snake, test } from "./fixtures.js";

const WON = frozen("replay-v1-won.snake");

test("a game is watched again, with pause, steps and a scrub bar", async ({ player, page }) => {
  await player.openHeld("?seed=4");
  await player.eat();
  const middle = await player.snapshot();
  await player.crash();
  const end = await player.snapshot();

  await player.result();
  await player.click("Watch");
  expect(await player.moves(2)).toHaveLength(2);
  await player.click("Pause");
  expect(await player.moves(1)).toBe("");
  await page.locator("#scrub").fill(String(middle.moves));
  await player.frames(1);
  await expect(page.locator("#scrub-row")).toHaveText(`Move ${middle.moves}/${end.moves}`);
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

test("a shared link says whose game it is, and plays over a game in progress", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?mode=classic&board=8x8&speed=max&pace=fast&obstacles=few");
  const start = await player.snapshot();
  await player.click("Start autoplay");
  await player.reaches("won");
  const end = await player.snapshot();
  await player.click("Share", player.button("Copy").first());
  await expect(player.notices).toHaveText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const seedLink = await page.getByLabel("Link to play this seed").inputValue();
  expect(snake("verify", link)).toContain("won");

  await player.open();
  const mine = await player.playSome();
  await page.goto(link);
  await expect(page.locator("#offer")).toContainText(
    `Autoplay's gameLength 60 after ${end.moves} moves · won`,
  );
  await player.click("Watch");
  expect(await player.get("status")).toBe("playing");
  await page.getByLabel("Speed").press("End");
  await player.reaches("won");
  expect(await player.snapshot()).toEqual({ ...end, autoplay: false });
  await player.click("Close replay");
  expect([await player.snapshot(), page.url()]).toEqual([mine, player.url]);

  await page.goto(seedLink);
  await player.loaded();
  expect(await player.snapshot()).toEqual(start);
  await player.open();
  expect(await player.snapshot()).toEqual(mine);
  await player.click("Games and scores", "Open");
  await page.getByLabel("Paste a link").fill(`Try <${seedLink.replaceAll("&", "&amp;")}>.`);
  await player.press("Enter");
  expect(await player.snapshot()).toEqual(start);
});

test("Share uses the device's own sheet where there is one", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await player.openHeld("?seed=4");
  await player.crash();
  await player.result();
  await player.click("Share");
  const { text, url } = await page.evaluate(() => shared);
  expect([text, snake("verify", url)]).toEqual([
    expect.stringContaining("Length 3 after"),
    expect.stringContaining("dead"),
  ]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Back leaves a replay, and closing one leaves no step for Back", async ({ player, page }) => {
  await player.store({});
  await player.openHeld("");
  await player.crash();
  await player.result();
  await player.click("Watch");
  await page.goBack();
  await expect(player.card).toBeVisible();
  await page.goto(`${player.url}#replay=${WON}`);
  await page.goBack();
  await expect(player.card).toBeVisible();
  await player.click("Watch", "Close replay");
  await page.waitForTimeout(300);
  await page.goBack();
  expect(page.url()).toContain("blank");
});

test("Play from here is practice, which does not count", async ({ player, page }) => {
  await player.openHeld(`#replay=${frozen("replay-v1-dead.snake")}`);
  await player.click("Watch");
  await page.locator("#scrub").fill("30");
  const there = await player.snapshot();
  await player.click("Play from here");
  expect(await player.snapshot()).toEqual({ ...there, status: "ready" });
  await player.reload();
  await expect(page.locator("#note")).toContainText("Practice");
  await player.crash();
  await expect(player.card).toContainText("does not count");
  await expect(page.locator("#best")).toHaveText("–");
});

test("a game too long for a link goes by file", async ({ player, page }) => {
  await player.open("?mode=classic&planner=cruise&speed=max");
  await player.click("Start autoplay");
  await player.reaches("won");
  const moves = await player.get("moves");
  await player.click("Share");
  await expect(player.button("Copy").first()).toBeDisabled();
  const download = page.waitForEvent("download");
  await player.click("Save as a file");
  const path = await (await download).path();
  expect(snake("verify", path)).toContain("won");

  await player.click("Close", "Games and scores", "Open");
  await player.pickFile("Open a replay file", readFileSync(path));
  await expect.poll(() => player.get("replayMoves")).toBe(moves);
});

test("replays open as editors, chat and mail programs leave them, one after another", async ({
  player,
  page,
}) => {
  await player.open(`#replay=${WON.replaceAll("_", "%5F")}`);
  const expectOpened = async () => {
    await expect.poll(() => player.get("replayMoves")).toBe(61);
    await player.click("Close replay", "Games and scores", "Open");
  };
  await expectOpened();
  for (const encoding of ["utf8", "utf16le"]) {
    await player.pickFile("Open a replay file", Buffer.from(`\uFEFF  ${WON} \r\n`, encoding));
    await expectOpened();
  }
  const link = `${player.url}?mode=classic#replay=${WON}`;
  for (const pasted of [` ${link} `, `https://mail.invalid/?url=${encodeURIComponent(link)}&x=1`]) {
    await page.keyboard.insertText(pasted);
    await player.press("Enter");
    await expectOpened();
  }
});

test("a bad replay is refused with its cause, and the game is untouched", async ({
  player,
  page,
}) => {
  await player.open();
  const game = await player.playSome();
  await page.goto(`${player.url}#replay=${WON.slice(0, -5)}`);
  await expect(player.notices).toContainText("cut short");
  await player.click("Games and scores", "Open");
  const place = await player.button("Open a replay file").boundingBox();
  for (const [text, cause] of [
    [WON.replace("Q-Z", "Q-Y"), "altered"],
    [WON + " ".repeat(9_000_000), "too large: the limit is 4 MB"],
    ["<h1>hello</h1>", "not a Snake replay"],
    [WON.slice(0, 30), "cut short"],
    ["", "not a Snake replay"],
  ]) {
    await player.pickFile("Open a replay file", text);
    await expect(page.locator("#open .message")).toContainText(cause);
    expect(await player.button("Open a replay file").boundingBox()).toEqual(place);
  }
  expect(await player.snapshot()).toEqual(game);
  await player.pickFile("Open a replay file", WON);
  await expect(player.notices).toHaveCount(0);
});

test("a replay from a newer version keeps its link for the reload", async ({ player, page }) => {
  const newer = "SNK_CwAAf25ld4HyuoY";
  await player.open();
  await player.click("Games and scores", "Open");
  await player.pickFile("Open a replay file", newer);
  await Promise.all([page.waitForEvent("load"), player.button("Reload").click()]);
  await expect(player.notices).toContainText("newer version");
  expect(page.url()).toContain(`#replay=${newer}`);
});
