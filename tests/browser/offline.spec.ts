// The service worker, on a host of the test's own. The next version is a second build, of other code and other levels.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect, type Page } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "./chromium.ts";
import { Game, ROOT } from "./game.ts";
import { test as base, DIST } from "./host.ts";
import { smallLoop } from "./pictures.ts";

const test = base.extend<object, { nextVersion: string }>({
  nextVersion: [
    async ({ browserName: _ }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "apron-next-"));
      const level = join(folder, "levels/Gate #2");
      mkdirSync(level, { recursive: true });
      writeFileSync(join(level, "track.png"), smallLoop());
      writeFileSync(join(level, "level.ini"), "name = Next Version\nscale = 0.2\n");
      process.env.APRON_LEVELS = join(folder, "levels");
      const outDir = join(folder, "site");
      // Unminified, every script differs from the first version's.
      await build({ configFile: join(ROOT, "vite.config.ts"), logLevel: "error", build: { outDir, minify: false } });
      delete process.env.APRON_LEVELS;
      await use(outDir);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

// Only the whole browser can say whether a site is installable.
test.use({ launchOptions: launchOptions("whole"), serviceWorkers: "allow", viewport: { width: 640, height: 480 } });

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

const stored = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { intervals: [100] })
    .toBe("activated");
const trackOf = (page: Page) => page.evaluate(() => window.apronRush?.outline()?.name).catch(() => "reloading");

/** What the installation that follows comes to. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state;
  });

test("after one visit the game can be installed, and all of it is there offline", async ({ page, game, host }) => {
  const site = host.serve("/my games/apron/");
  // Nothing may come from the browser's own cache.
  host.headers["cache-control"] = "no-store";
  await game.open(site);
  const beforeMenu = host.sent.map(({ path }) => path);
  expect(beforeMenu.filter((path) => path.includes("service-worker"))).toEqual([]);
  await stored(page);

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, which can install nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  host.down = true;
  const files = filesIn(DIST).filter((file) => file !== "service-worker.js");
  const sizes = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).arrayBuffer()).byteLength)),
    files,
  );
  expect(sizes).toEqual(files.map((file) => readFileSync(join(DIST, file)).length));

  await game.open(`${site}?portal=7`);
  await page.getByRole("radio", { name: "Night" }).check();
  await game.start();
  expect((await game.outline()).theme).toBe("night");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  await game.fromDoor("Editor");
  await expect(page.getByRole("heading", { name: "Draw a loop" })).toBeVisible();
});

test("an update waits until every tab is at the menu, and spares other games", async ({
  context,
  page,
  game,
  host,
  nextVersion,
}) => {
  const site = host.serve("/apron/");
  await game.open(site);
  await stored(page);
  // A second copy, below the first, and a stranger.
  const neighbours = [`apron-rush ${site}beta/`, `workbox-precache-v2-${site}other/`];
  await page.evaluate(
    (names) => Promise.all(names.map(async (name) => (await caches.open(name)).put("kept", new Response()))),
    neighbours,
  );
  const racer = new Game(await context.newPage());
  await racer.open(site);
  await racer.start("Practice");

  // Half way through an upload the host has the new files and the old page.
  host.serve("/apron/", nextVersion);
  host.pages.set("/apron/index.html", readFileSync(join(DIST, "index.html"), "utf8"));
  expect(await update(page)).toBe("redundant");
  host.pages.clear();
  expect(await update(page)).toBe("installed");

  // The tab at the menu has asked twice by now, and the racer still gets what the host no longer has.
  await page.waitForTimeout(1100);
  const oldFiles = filesIn(DIST).filter((file) => /^(assets|levels)/.test(file));
  const served = (tab: Page) =>
    tab.evaluate((paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok)), oldFiles);
  expect(await served(racer.page)).not.toContain(false);
  expect([await trackOf(page), await trackOf(racer.page)]).toEqual(["Taxiway", "Taxiway"]);

  host.down = true;
  await racer.page.keyboard.press("Escape");
  await racer.page.getByRole("button", { name: "Menu" }).click();
  for (const tab of [page, racer.page])
    await expect.poll(() => trackOf(tab), { intervals: [100] }).toBe("Next Version");
  const kept = await page.evaluate(async () => {
    const entries = (await caches.keys()).map(async (name) => [name, (await (await caches.open(name)).keys()).length]);
    return Object.fromEntries(await Promise.all(entries));
  });
  expect(kept).toEqual({
    [`apron-rush ${site}`]: filesIn(nextVersion).length - 1,
    ...Object.fromEntries(neighbours.map((name) => [name, 1])),
  });
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("what an update has taken away is reported, and nothing new is used in its place", async ({
    page,
    game,
    host,
    nextVersion,
  }) => {
    await game.open(host.serve("/"));
    host.serve("/", nextVersion);
    await page.getByRole("radio", { name: "Night" }).check();
    await expect(page.getByRole("alert")).toContainText(/track\.png.*just been updated, reload/);
    await game.fromDoor("Settings");
    await page.getByRole("button", { name: "Controls" }).click();
    await expect(page.getByRole("alert")).toContainText(/a part of the game.*just been updated, reload/);
  });
});
