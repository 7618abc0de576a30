import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { host } from "../../scripts/host.js";
import { checkout, installed } from "./deploys.js";
import { expect, Player, test } from "./fixtures.js";

const buildOf = (page) => page.evaluate(() => document.head.innerHTML.match(/build-\w+/)[0]);

test("the built site hides nothing from a deploy", () => {
  const files = readdirSync("dist", { recursive: true });
  expect(files.filter((path) => /(^|\/)[._]/.test(path))).toEqual([]);
  expect(files.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
});

test("the page has a link preview, whose picture is at the site's public address", async ({
  page,
}, info) => {
  const { dist, deploy } = checkout(info);
  deploy(1, { SITE_URL: " https://example.com/snake" });
  const site = await host(dist);
  await page.goto(site.url);
  const property = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await property("title")).toBe("Snake");
  expect(await property("description")).toContain("autoplayer");
  const picture = await property("image");
  expect(picture).toMatch(/^https:\/\/example\.com\/snake\/www\//);
  const png = readFileSync(picture.replace("https://example.com/snake", dist));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(() => deploy(2, { SITE_URL: "example.com" })).toThrow(/must be like https:/);
  await new Player(page, site.url).loaded();
  site.close();
});

test("the Content-Security-Policy stops inline scripts", async ({ player, page, faults }) => {
  await player.open();
  await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
  });
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults).toEqual([expect.stringContaining("Content Security Policy")]);
  faults.length = 0;
});

for (const [failure, respond, message] of [
  ["does not arrive", (route) => route.abort(), "could not be loaded"],
  [
    "is not found",
    (route) => route.fulfill({ status: 404, body: "Not found" }),
    "could not be loaded",
  ],
  [
    "is rejected",
    (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" }),
    "SIMD",
  ],
]) {
  test(`when the wasm ${failure}, the page says so and offers a reload`, async ({
    player,
    page,
    faults,
  }) => {
    await page.route("**/*.wasm", respond);
    await page.goto(player.url);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.unrouteAll();
    await page.getByRole("link", { name: "Reload" }).click();
    await player.loaded();
    faults.length = 0;
  });
}

test("after a panic the loop stops, and the module is not entered again", async ({
  player,
  page,
  faults,
}) => {
  await player.openHeld("");
  await player.click("Start autoplay");
  await player.moves(3);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("lost");
    };
  });
  await player.frames(5);
  await expect(page.getByRole("alert")).toContainText("the game has stopped");
  await expect(page.getByRole("link", { name: "Reload" })).toBeVisible();
  expect(faults.splice(0).join()).toContain("panicked");

  // The game is still borrowed, so any call would log a fault.
  await player.press("ArrowDown", "r", "p");
  await page.setViewportSize({ width: 500, height: 500 });
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await page.waitForTimeout(1200);
  expect(await page.evaluate(() => framesWaiting())).toBe(0);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the first load is at most 160 KB gzipped, all under the sub-path", async ({
    player,
    page,
    context,
  }) => {
    const urls = new Set();
    context.on("request", (request) => urls.add(request.url()));
    await player.open();
    await installed(page);
    const paths = new Set([...urls].map((url) => url.replace(player.url, "") || "index.html"));
    paths.add("service-worker.js").add("www/manifest.webmanifest");
    const bytes = [...paths].reduce(
      (sum, path) => sum + gzipSync(readFileSync(join("dist", path))).length,
      0,
    );
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(160_000);
  });

  test("the site is installable", async ({ player, page, context }) => {
    await player.open();
    const { errors, manifest } = await (await context.newCDPSession(page)).send(
      "Page.getAppManifest",
    );
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({
      startUrl: `${player.url}index.html`,
      scope: player.url,
      display: "kStandalone",
    });
    for (const { url } of manifest.icons) expect((await page.request.get(url)).ok()).toBe(true);
  });

  test("the game reloads, plays and compares with the network off", async ({ page }) => {
    const site = await host("dist");
    const player = await new Player(page, site.url).open();
    await installed(page);
    site.close();
    await player.open("?board=4x4&speed=max");
    await player.click("Start autoplay");
    await player.reaches("won");
    await player.autoplayPanel();
    await player.click("Compare");
    await expect(player.page.locator("#compare-chart polyline")).toHaveCount(5);
  });

  test("a second build reaches a returning player whole, and not in mid-game", async ({
    page,
    context,
  }, info) => {
    const { dist, deploy } = checkout(info);
    const cacheNames = () => page.evaluate(() => caches.keys());
    deploy(1);
    const site = await host(dist);
    const player = await new Player(page, site.url).open();
    await installed(page);
    await page.evaluate(() => caches.open("a-neighbour"));
    const game = await player.playSome();

    deploy(2);
    const returning = await new Player(await context.newPage(), site.url).open();
    const loaded = await returning.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const builds = loaded
      .filter((url) => /\.(js|wasm)$/.test(url))
      .map((url) => url.match(/build-\w+/)[0]);
    expect([...new Set(builds)]).toEqual([await buildOf(returning.page)]);
    expect([await returning.page.evaluate(() => release), await returning.snapshot()]).toEqual([
      2,
      game,
    ]);
    await expect.poll(cacheNames).toHaveLength(3);

    // The first tab goes on with its own build, which the host no longer has.
    expect([await page.evaluate(() => release), await player.snapshot()]).toEqual([1, game]);
    await player.autoplayPanel();
    await player.click("Compare");
    await expect(player.page.locator("#compare-chart polyline")).toHaveCount(5);

    const first = await buildOf(page);
    deploy(3);
    await returning.reload();
    await expect.poll(async () => (await cacheNames()).join()).not.toContain(first);
    site.close();
    await returning.reload();
    expect(await returning.page.evaluate(() => release)).toBe(3);
    expect(await cacheNames()).toContain("a-neighbour");
  });
});
