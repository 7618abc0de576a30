/** The built site on hosts with habits of their own. */

import { pathToFileURL } from "node:url";
import { host } from "../../scripts/host.js";
import { checkout, installed } from "./deploys.js";
import { test as base, expect, Player } from "./fixtures.js";

const FOLDER = "/games/snake/";

const test = base.extend({
  /** Starts a host with a quirk, and closes it after the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  hostThat: async ({}, use) => {
    let site;
    await use(async (quirk, folder = "dist") => {
      site = await host(folder, { quirk });
      return site;
    });
    site?.close();
  },
});

const split = (request) => request.url.match(/^([^?]*)(.*)/).slice(1);
const redirects = (from, to) => (request, response) => {
  const [path, query] = split(request);
  if (from.includes(path)) response.writeHead(302, { Location: to + query }).end();
};

/** The game in a page or a frame takes a key. */
async function plays(frame) {
  await frame.waitForFunction(() => window.game?.status === "ready");
  await frame.locator("#board").press("ArrowDown");
  await frame.waitForFunction(() => game.moves > 0);
}

/** Takes the faults that a test provoked, and leaves the rest. */
const forgive = (faults, pattern) =>
  faults.splice(0, Infinity, ...faults.filter((fault) => !pattern.test(fault)));

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [from, to] of [
    ["", "index.html"],
    ["index.html", ""],
  ]) {
    test(`a redirect from /${from} to /${to} is followed, and offline play works`, async ({
      page,
      hostThat,
    }) => {
      const site = await hostThat(redirects([FOLDER + from], FOLDER + to));
      const player = await new Player(page, site.url + from).open();
      await installed(page);
      await player.open("?board=7x7");
      expect(page.url()).toBe(`${site.url}${to}?board=7x7`);
      site.close();
      await player.open();
      await plays(page);
    });
  }

  test("a site that has moved takes its returning players along", async ({
    page,
    hostThat,
    site: newHome,
  }) => {
    let quirk;
    const site = await hostThat((request, response) => quirk?.(request, response));
    const player = await new Player(page, site.url).open();
    await installed(page);
    quirk = redirects([FOLDER], newHome.url);
    await player.open();
    expect(page.url()).toBe(newHome.url);
  });

  test("with no index for a folder, the installed app opens, and offline play works", async ({
    page,
    context,
    hostThat,
  }) => {
    const site = await hostThat((request, response) => {
      if (split(request)[0].endsWith("/")) response.writeHead(403).end();
    });
    const player = await new Player(page, `${site.url}index.html`).open();
    await installed(page);
    const { manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    // Past the worker, as an app with a storage of its own opens it.
    expect((await page.request.get(manifest.startUrl)).status()).toBe(200);
    site.close();
    await player.reload();
    await plays(page);
  });

  test("without the trailing slash, the game plays, and the installed app works offline", async ({
    page,
    hostThat,
    faults,
  }) => {
    const bare = FOLDER.slice(0, -1);
    const site = await hostThat((request, response) => {
      redirects([FOLDER, `${FOLDER}index.html`], bare)(request, response);
      if (split(request)[0] === bare) request.url = FOLDER;
    });
    const player = await new Player(page, site.url).open("?board=7x7");
    expect(new URL(page.url()).pathname).toBe(bare);
    await plays(page);
    await expect
      .poll(() =>
        page.evaluate(
          async () => (await navigator.serviceWorker.getRegistration("."))?.active?.state,
        ),
      )
      .toBe("activated");
    site.close();
    await player.open("index.html");
    // The browser may look ahead for files before the page has said where they are.
    forgive(faults, /404/);
  });

  for (const [fate, answer] of Object.entries({
    "are not found": (response) => response.writeHead(404).end(),
    "are answered with a page": (response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end("<p>Welcome"),
    "never finish arriving": (response) => response.writeHead(200).flushHeaders(),
  })) {
    test(`when a new release's files ${fate}, the cached build plays`, async ({
      page,
      hostThat,
    }, info) => {
      const { dist, deploy } = checkout(info);
      deploy(1);
      let broken = false;
      const site = await hostThat((request, response) => {
        if (broken && request.url.endsWith(".wasm")) answer(response);
      }, dist);
      const player = await new Player(page, site.url).open();
      await installed(page);

      deploy(2);
      broken = true;
      await player.reload();
      expect(await page.evaluate(() => release)).toBe(1);
      await plays(page);

      broken = false;
      await expect(async () => {
        await player.reload();
        expect(await page.evaluate(() => release)).toBe(2);
      }).toPass();
    });
  }
});

for (const cors of [true, false]) {
  test(`a sandboxed frame plays, ${cors ? "with" : "without"} CORS headers`, async ({
    browser,
    hostThat,
  }) => {
    const site = await hostThat((request, response) => {
      if (cors) response.setHeader("Access-Control-Allow-Origin", "*");
      if (request.url !== "/") return;
      response.writeHead(200, { "Content-Type": "text/html" });
      response.end(`<iframe sandbox="allow-scripts" src="${FOLDER}" width="600" height="600">`);
    });
    // A context of its own, because Playwright's blocking of service workers throws in a sandbox.
    const page = await browser.newPage({ serviceWorkers: "allow" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(new URL(site.url).origin);
    const frame = page.frames()[1];
    await plays(frame);
    await expect(frame.locator("#trouble")).toBeHidden();
    expect(errors).toEqual([]);
    await page.close();
  });
}

test("the game plays where the host's policy forbids inline scripts", async ({
  page,
  hostThat,
  faults,
}) => {
  const site = await hostThat((_, response) => {
    response.setHeader("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
  });
  await page.goto(site.url);
  await plays(page);
  forgive(faults, /inline script/);
});

test("the built page plays straight from the disk", async ({ page, faults }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await plays(page);
  forgive(faults, /file:|ERR_FAILED/);
});

test("the game plays over plain HTTP, as on a phone", async ({ page, site, faults }) => {
  const lan = "http://snake.test";
  const { origin } = new URL(site.url);
  await page.route(`${lan}/**`, async (route) => {
    const response = await page.request.get(route.request().url().replace(lan, origin));
    await route.fulfill({ response });
  });
  const player = await new Player(page, lan + FOLDER).open();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const game = await player.playSome();
  await player.reload();
  expect(await player.snapshot()).toEqual(game);
  forgive(faults, /^http:\/\/snake\.test/);
});
