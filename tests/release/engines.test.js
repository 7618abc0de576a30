import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { host } from "../../scripts/host.js";
import { ENGINES, launch } from "./webdriver.js";

const WON_GAME = resolve("tests/frozen/replay-v1-won.snake");
const REPLAYED = "window.game?.status === 'won' && game.moves === game.replayMoves";

const play = "run --quiet -- play --mode pixel --board 8x8 --seed 3 --replay";
const nativeGame = execFileSync("cargo", play.split(" "), { encoding: "utf8" }).trim();

for (const engine of Object.keys(ENGINES)) {
  describe(engine, () => {
    let browser;
    before(async () => {
      browser = await launch(engine);
    });
    after(() => browser.quit());

    /** Each test has a host of its own, and so an empty storage. */
    async function open(t, path, quirk) {
      const site = await host("dist", { quirk });
      t.after(site.close);
      await browser.driver.get(new URL(path, site.url).href);
    }

    async function takesAKey() {
      await browser.holds("window.game?.status === 'ready'");
      await browser.click("#board");
      await browser.press(Key.ARROW_DOWN);
      await browser.holds("game.moves > 0");
    }

    test("takes a key, wins as the command line does, and compares", async (t) => {
      await open(t, "?board=8x8&seed=3&speed=max&lang=en");
      await takesAKey();

      await browser.click("#restart");
      await browser.click("#autoplay");
      await browser.holds("document.body.innerText.includes('You Win!')");
      assert.equal(await browser.value("game.save()"), nativeGame);

      await browser.click("#open-settings");
      await browser.click("details:last-of-type summary");
      await browser.click("#compare-run");
      await browser.holds("document.querySelectorAll('polyline').length >= 5");
    });

    test("downloads the wasm once", async (t) => {
      let downloads = 0;
      await open(t, "", (request, response) => {
        // The worker fetches a copy of its own, which a real host's headers let it reuse.
        if (request.url.endsWith("service-worker.js")) response.writeHead(404).end();
        if (request.url.endsWith(".wasm")) downloads++;
      });
      await takesAKey();
      assert.equal(downloads, 1);
    });

    test("plays where the host strips the trailing slash", async (t) => {
      await open(t, "../snake", (request) => {
        if (request.url.endsWith("/snake")) request.url += "/";
      });
      await takesAKey();
    });

    test("plays in a sandboxed frame", async (t) => {
      await open(t, "framed", (request, response) => {
        if (!request.url.endsWith("/framed")) return;
        response.writeHead(200, { "Content-Type": "text/html" });
        response.end('<iframe sandbox="allow-scripts" src="." width="600" height="500"></iframe>');
      });
      await browser.driver.switchTo().frame(0);
      await takesAKey();
    });

    test("restores a saved game", async (t) => {
      await open(t, "?board=30x30");
      await takesAKey();
      await browser.press("p");
      await browser.holds("game.status === 'paused'");
      const saved = await browser.value("game.save()");
      await browser.driver.navigate().refresh();
      await browser.holds("window.game?.status === 'paused'");
      assert.equal(await browser.value("game.save()"), saved);
    });

    test("plays a replay from a link", async (t) => {
      await open(t, `#replay=${readFileSync(WON_GAME, "utf8").trim()}`);
      await browser.holds(REPLAYED);
    });

    test("plays a replay from a file", async (t) => {
      await open(t, "");
      await browser.holds("window.game");
      await browser.find("input[type=file]").sendKeys(WON_GAME);
      await browser.holds(REPLAYED);
    });
  });
}
