import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { launchOptions } from "../../scripts/chromium.js";
import { host } from "../../scripts/host.js";

const PATIENCE_MS = 60_000;
const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
const ENGINES = {
  Chromium: [
    "chromedriver",
    { browserName: "chrome", "goog:chromeOptions": { args: [...launchOptions.args, ...asRoot] } },
  ],
  Firefox: ["geckodriver", { browserName: "firefox" }],
  WebKitGTK: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

const play = "run --quiet -- play --mode pixel --board 8x8 --seed 3 --replay";
const nativeGame = execFileSync("cargo", play.split(" "), { encoding: "utf8" }).trim();

for (const [engine, [driver, capabilities]] of Object.entries(ENGINES)) {
  test(`${engine} loads the built site, takes a key, wins by autoplay and compares`, async (t) => {
    const site = await host("dist");
    const port = await findFreePort();
    const service = new DriverService(driver, {
      port,
      args: [`--port=${port}`],
      hostname: "127.0.0.1",
    });
    let browser;
    t.after(async () => {
      await browser?.quit();
      await service.kill();
      site.close();
    });
    browser = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    const holds = (condition) =>
      browser.wait(() => browser.executeScript(`return ${condition}`), PATIENCE_MS, condition);
    const click = async (selector) => {
      const target = await browser.findElement(By.css(selector));
      // WebKit's driver does not scroll a dialog by itself.
      await browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", target);
      await target.click();
    };

    await browser.get(`${site.url}?board=8x8&seed=3&speed=max&lang=en`);
    await holds("window.game?.status === 'ready'");
    await browser.findElement(By.id("board")).sendKeys(Key.ARROW_DOWN);
    await holds("game.snapshot().body[0][1] > 0");

    await click("#restart");
    await click("#autoplay");
    await browser.wait(
      until.elementTextIs(browser.findElement(By.id("banner-title")), "You Win!"),
      PATIENCE_MS,
    );
    assert.equal(await browser.executeScript("return game.save()"), nativeGame);

    await click("#open-settings");
    await click("details:last-of-type summary");
    await click("#compare-run");
    await holds("document.querySelectorAll('polyline').length === 5");
  });
}
