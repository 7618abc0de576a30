/** Three browser engines, through WebDriver. */

import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { launchOptions } from "../../scripts/chromium.js";

const PATIENCE_MS = 60_000;
const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];

export const ENGINES = {
  Chromium: [
    "chromedriver",
    { browserName: "chrome", "goog:chromeOptions": { args: [...launchOptions.args, ...asRoot] } },
  ],
  Firefox: ["geckodriver", { browserName: "firefox" }],
  WebKitGTK: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

export async function launch(engine) {
  const [program, capabilities] = ENGINES[engine];
  const port = await findFreePort();
  const options = { port, args: [`--port=${port}`], hostname: "127.0.0.1" };
  const service = new DriverService(program, options);
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  const value = (expression) => driver.executeScript(`return ${expression}`);
  const find = (selector) => driver.findElement(By.css(selector));
  return {
    driver,
    value,
    find,
    holds: (condition) => driver.wait(() => value(condition), PATIENCE_MS, condition),
    press: (key) => driver.actions().sendKeys(key).perform(),
    async click(selector) {
      const target = await find(selector);
      // WebKit's driver does not scroll a dialog by itself.
      await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", target);
      await target.click();
    },
    async quit() {
      await driver.quit();
      await service.kill();
    },
  };
}
