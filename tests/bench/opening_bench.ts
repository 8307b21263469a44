// The longest task on the page's thread while something large is opened, in processor time from a trace. Draw calls are
// not made, as in frame_bench.ts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { type Browser, expect, type Page } from "@playwright/test";
import { zipSync } from "fflate";
import { APRON, Game, ROOT, test } from "../browser/game.ts";
import { openEditor } from "../browser/library.ts";
import { upload } from "../browser/pictures.ts";

test.beforeEach(async ({ page, site }) => {
  await page.addInitScript(() => {
    WebGLRenderingContext.prototype.drawArrays = WebGLRenderingContext.prototype.drawElements = () => {};
  });
  await page.goto(site);
  await page.waitForFunction(() => window.apronRush?.state());
});

function longRace(level: string, bots: number): string {
  const file = test.info().outputPath("long.apron");
  execFileSync(APRON, ["race", level, "--bots", String(bots), "--laps", "50", "--record", file], { cwd: ROOT });
  return file;
}

async function longestTask(browser: Browser, page: Page, what: string, open: () => Promise<void>): Promise<void> {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await open();
  await page.waitForTimeout(500);
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const thread = events.find(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === thread.pid && tid === thread.tid);
  const longest = tasks.map(({ tdur = 0 }) => Math.round(tdur / 1000)).toSorted((a, b) => b - a);
  console.log(`${what}: the longest tasks took ${longest.slice(0, 3).join(", ")} ms`);
}

for (const level of ["levels/taxiway", "levels/carousel"]) {
  test(`fifty laps of twelve carts on ${level}`, async ({ browser, page }) => {
    const file = longRace(level, 12);
    await new Game(page).panel("more");
    await longestTask(browser, page, `A long replay on ${level}`, async () => {
      await page.getByLabel("Open a replay").setInputFiles(file);
      await page.getByRole("slider").first().waitFor();
    });
  });
}

test("a link to a run of fifty laps", async ({ browser, page }) => {
  const { link } = JSON.parse(execFileSync(APRON, ["replay", longRace("levels/taxiway", 1), "--json"], { cwd: ROOT }));
  await longestTask(browser, page, "A long challenge", async () => {
    await page.evaluate((hash) => location.assign(hash), link);
    await page.getByTestId("time").waitFor();
  });
});

test("a zip of every shipped level", async ({ browser, page }) => {
  const paths = readdirSync(`${ROOT}/levels`, { recursive: true }).filter((path) =>
    /\/(track\.png|level\.ini)$/.test(path),
  );
  const zip = zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(`${ROOT}/levels/${path}`)])));
  await openEditor(page);
  await page.getByRole("button", { name: "My tracks" }).click();
  await longestTask(browser, page, "A zip of twenty levels", async () => {
    await page.getByLabel("Open a picture or a zip").setInputFiles(upload("levels.zip", Buffer.from(zip)));
    await expect(page.getByText(/20 tracks/).first()).toBeVisible({ timeout: 300_000 });
  });
});
