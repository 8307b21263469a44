import { defineConfig } from "@playwright/test";
import { launchOptions } from "./chromium.ts";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "..", testMatch: "*.spec.ts" },
    { name: "screenshot", testDir: ".", testMatch: "*screenshot.ts" },
    {
      name: "bench",
      testDir: "../bench",
      testMatch: "*_bench.ts",
      timeout: 900_000,
      workers: 1,
      use: { launchOptions: launchOptions("whole") },
    },
  ],
  outputDir: "../../build/browser-tests",
  reporter: "list",
  workers: 2,
  // The limits are generous because they only catch a hang: no test depends on how fast the machine is.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    viewport: { width: 800, height: 600 },
    // Otherwise each test would store the whole site for offline play.
    serviceWorkers: "block",
    launchOptions: launchOptions("shell"),
  },
});
