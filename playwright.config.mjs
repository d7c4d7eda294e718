import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.mjs";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    actionTimeout: 30_000,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
