import { expect } from "@playwright/test";
import type { RaceState } from "../../web/engine/exports.ts";
import { test } from "./firefox.ts";
import { player, shareOfRoad, stepFramesByHand } from "./game.ts";
import { swapReplays } from "./swap-replays.ts";

test("Firefox verifies a native replay, and records one that verifies natively", ({ tab, host }) =>
  swapReplays(
    host,
    (url) => tab.goto(url),
    (script) => tab.evaluate(script),
  ));

test("the page plays in Firefox: a cart drives on the keys, and the track is drawn", async ({ tab, host }) => {
  await tab.evaluateOnNewDocument(stepFramesByHand);
  await tab.goto(host.serve("/my games/apron/"));
  await tab.waitForSelector(".menu, [role=alert]", { timeout: 120_000 });
  expect(await tab.$$eval("[role=alert]", (alerts) => alerts.map((alert) => alert.textContent))).toEqual([]);
  await tab.click(".launch .primary");
  await tab.keyboard.down("ArrowUp");
  const { state, pixels } = await tab.evaluate(() => {
    for (let frame = 1; frame <= 20; ++frame) window.passTime(250, frame === 20);
    const small = new OffscreenCanvas(80, 60).getContext("2d") as OffscreenCanvasRenderingContext2D;
    small.imageSmoothingEnabled = false;
    small.drawImage(document.getElementById("canvas") as HTMLCanvasElement, 0, 0, 80, 60);
    return { state: window.apronRush?.state() as RaceState, pixels: [...small.getImageData(0, 0, 80, 60).data] };
  });
  const road = shareOfRoad(Buffer.from(pixels));
  expect(player(state).speed).toBeGreaterThan(5);
  expect(road).toBeGreaterThan(0.05);
  expect(road).toBeLessThan(0.6);
  expect(await tab.$eval("[data-testid=time]", (clock) => clock.textContent)).toMatch(/^0:01\./);
});
