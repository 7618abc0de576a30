import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { host } from "../../scripts/host.js";
import { ENGINES, launch } from "./webdriver.js";

const WON_GAME = resolve("tests/frozen/replay-v1-won.snake");

const FRAMED = '<iframe sandbox="allow-scripts" src="." width="600" height="500"></iframe>';
const BLOG = `
  <script type="module" src="snake-game.js"></script>
  <div style="display: flex; height: 300px; margin-bottom: 3000px">
    <snake-game id="player"></snake-game>
    <snake-game id="robot" board="8x8" seed="3" speed="max" autoplay></snake-game>
  </div>`;

const sendPage = (response, html) =>
  response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>${html}`);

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

    async function watchesTheReplay() {
      await browser.holds("window.game?.driver === 'replay' && game.stopped");
      await browser.click("#offer-watch");
      await browser.holds("game.moves < game.replayMoves");
      await browser.holds("game.status === 'won'");
    }

    test("takes a key, wins as the command line does, and compares", async (t) => {
      await open(t, "?board=8x8&seed=3&speed=max&lang=en");
      await takesAKey();

      await browser.click("#restart");
      await browser.click("#autoplay");
      await browser.holds("document.body.innerText.includes('You Win!')");
      assert.equal(await browser.value("game.save()"), nativeGame);

      await browser.click("#tools [data-opens=settings]");
      await browser.click("#settings [data-opens=planners]");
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
        if (request.url.endsWith("/framed")) sendPage(response, FRAMED);
      });
      await browser.driver.switchTo().frame(0);
      await takesAKey();
    });

    test("runs <snake-game> on another page", async (t) => {
      await open(t, "blog", (request, response) => {
        if (request.url.endsWith("/blog")) sendPage(response, BLOG);
      });
      await browser.holds("player.game && robot.game.status === 'won'");
      assert.equal(await browser.value("robot.game.save()"), nativeGame);
      assert.equal(await browser.value("player.shadowRoot.firstChild.offsetHeight"), 300);

      await browser.click("#player");
      await browser.press(Key.ARROW_DOWN);
      await browser.holds("player.game.status === 'dead'");
      await browser.holds("player.shadowRoot.querySelector('#play-again').offsetHeight > 0");
      assert.deepEqual(await browser.value("[scrollY, localStorage.length]"), [0, 0]);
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
      await watchesTheReplay();
    });

    test("plays a replay from a file", async (t) => {
      await open(t, "");
      await browser.holds("window.game");
      await browser.click("#tools [data-opens=games]");
      await browser.click("#games [data-opens=open]");
      // A driver cannot work the system's picker. It can fill in the input, once that is in the page.
      await browser.driver.executeScript(() => {
        HTMLInputElement.prototype.click = function () {
          document.querySelector("#open").append(this);
        };
      });
      await browser.click("#pick-file");
      await browser.find("#open input[type=file]").sendKeys(WON_GAME);
      await watchesTheReplay();
    });
  });
}
