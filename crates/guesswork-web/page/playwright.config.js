import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/host.js";

export default defineConfig({
  testDir: "tests",
  workers: 2,
  forbidOnly: true,
  reporter: "line",
  // Generous, because nothing here is a test of speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
