import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.APRON_CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("There is no chromium on PATH. Install it, or name a browser in APRON_CHROMIUM.");
  return found;
}

export default defineConfig({
  projects: [
    { name: "tests", testDir: ".", testMatch: "*.spec.ts" },
    { name: "screenshot", testDir: ".", testMatch: "*screenshot.ts" },
    { name: "bench", testDir: "../bench", testMatch: "*_bench.ts", timeout: 600_000 },
  ],
  outputDir: "../../build/browser-tests",
  reporter: "list",
  // Headless Chromium draws in software on every core, so a second one would only slow the first.
  workers: 1,
  // After a reload, Playwright has been seen to wait for ever for a button to be stable. A test that needs its second
  // try is listed as flaky.
  retries: 1,
  // The limits are generous because they only catch a hang: no test depends on how fast the machine is.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    viewport: { width: 800, height: 600 },
    // Otherwise each test would store the whole site for offline play.
    serviceWorkers: "block",
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic", "--enable-unsafe-swiftshader"] },
  },
});
