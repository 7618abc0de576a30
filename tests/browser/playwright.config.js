import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, locale: "en-US", serviceWorkers: "block" },
});
