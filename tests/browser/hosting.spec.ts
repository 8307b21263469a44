// Where the site is put, what it weighs, and the screens that it is shown on.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { player } from "./game.ts";
import { DIST, Host, test } from "./host.ts";

test.describe("in a language that has to be fetched", () => {
  test.use({ locale: "de" });

  test("the first race takes under 750 KB, each file once, and the whole game under 2 MB", async ({
    page,
    game,
    host,
  }) => {
    await game.holdTheClock();
    host.types[".wasm"] = "application/octet-stream";
    await page.goto(host.serve("/my games/Äpron (1)/"));
    await page.locator(".launch .primary").click();
    await expect(page.getByTestId("time")).toBeVisible();
    const paths = host.sent.map(({ path }) => path);
    expect(host.sent.filter(({ status }) => status !== 200)).toEqual([]);
    expect(paths).toEqual([...new Set(paths)]);
    const first = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
    expect(first).toBeLessThan(750_000);

    const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const whole = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
    expect(whole).toBeLessThan(2_000_000);
    console.log(`Gzipped: ${Math.round(first / 1000)} KB before the first race, ${Math.round(whole / 1000)} KB in all`);
  });
});

test.describe("in a portal's frame, with pads and full screen forbidden", () => {
  // Blocking them is done by a script, which would itself throw in the sandbox.
  test.use({ serviceWorkers: "allow" });

  for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts"]) {
    test(`a cart drives under sandbox="${sandbox}"`, async ({ page, game, host }) => {
      // A frame with no origin of its own fetches everything across origins.
      if (!sandbox.includes("same-origin")) host.headers["access-control-allow-origin"] = "*";
      const portal = await Host.start();
      const allow = "gamepad 'none'; fullscreen 'none'";
      const frame = `<iframe src="${host.serve("/upload/")}index.html?v=2" sandbox="${sandbox}" allow="${allow}" width="640" height="480">`;
      portal.pages.set("/index.html", `${frame}</iframe>`);
      await game.holdTheClock();
      await page.goto(portal.address("/")).finally(() => portal.stop());
      const inner = page.frameLocator("iframe");
      await expect(inner.getByRole("button", { name: "Settings" })).toBeVisible();
      await inner.getByRole("button", { name: "More" }).click();
      await expect(inner.getByRole("button", { name: "Recent replays" })).toBeVisible();
      await expect(inner.getByRole("button", { name: "Full screen" })).toHaveCount(0);
      await inner.getByRole("button", { name: "Back" }).click();
      await inner.getByRole("button", { name: "Race" }).click();
      await expect(inner.getByTestId("time")).toBeVisible();
      game.frame = page.frames()[1] ?? game.frame;
      await game.hold("ArrowUp");
      await game.pass(0, false);
      expect(player(await game.pass(4, false)).speed).toBeGreaterThan(3);
    });
  }
});

test("the canvas has a pixel for each of the screen's, through every change and while paused", async ({
  page,
  game,
  site,
}) => {
  await game.open(site);
  await game.start("Practice");
  await page.keyboard.press("Escape");
  const devtools = await page.context().newCDPSession(page);
  const drawnOn = async (width: number, height: number, deviceScaleFactor: number) => {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    await expect.poll(() => page.evaluate(() => [innerWidth, devicePixelRatio])).toEqual([width, deviceScaleFactor]);
    await game.pass(0, false);
    return page.evaluate(() => {
      const gl = (document.getElementById("canvas") as HTMLCanvasElement).getContext("webgl");
      return [gl?.drawingBufferWidth, gl?.drawingBufferHeight, ...(gl?.getParameter(gl.VIEWPORT) ?? []).slice(2)];
    });
  };
  expect(await drawnOn(360, 640, 3)).toEqual([1080, 1920, 1080, 1920]);
  expect(await drawnOn(640, 360, 3)).toEqual([1920, 1080, 1920, 1080]);
  expect(await drawnOn(640, 360, 1.25)).toEqual([800, 450, 800, 450]);
  expect(await drawnOn(800, 600, 1)).toEqual([800, 600, 800, 600]);

  await page.getByRole("button", { name: "Full screen" }).click();
  await expect(page.getByRole("button", { name: "Leave full screen" })).toBeVisible();
  await page.getByRole("button", { name: "Resume" }).click();
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});
