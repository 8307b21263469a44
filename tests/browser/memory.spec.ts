// tests/bench/memory_bench.ts does the same for 200 races on the shipped tracks.
import { expect } from "@playwright/test";
import { test } from "./game.ts";
import { fitGauges, goToNextTrack, readGauges, sitOutRace } from "./gauges.ts";
import { smallLoop } from "./pictures.ts";

test.use({ viewport: { width: 640, height: 480 } });

test("races and changes of track leave nothing behind", async ({ page, game, site }) => {
  await page.addInitScript(fitGauges);
  await game.serveLevels(
    [240, 260].map((width) => ({ folder: `loop-${width}`, picture: smallLoop(width), ini: "scale = 0.2" })),
  );
  await game.open(site);
  // A sound that is still ringing has a listener. The benchmark waits for those.
  await page.keyboard.press("KeyM");
  await page.getByRole("slider", { name: "Carts" }).fill("2");
  await game.start("Elimination");
  const afterBothTracks = async () => {
    for (let race = 0; race < 2; ++race) {
      await sitOutRace(game);
      await goToNextTrack(game);
    }
    await game.pass(0, false);
    await expect.poll(() => page.workers().length).toBe(0);
    return readGauges(game);
  };
  const first = await afterBothTracks();
  const last = await afterBothTracks();
  expect(first.graphicsBytes).toBeGreaterThan(2 ** 20);
  expect(first.allocatedBytes).toBeGreaterThan(2 ** 20);
  for (const count of ["graphicsObjects", "graphicsBytes", "domNodes", "listeners"] as const)
    expect(last[count], count).toBeLessThanOrEqual(first[count]);
  // One race that stayed would be hundreds of kilobytes.
  expect(last.allocatedBytes - first.allocatedBytes).toBeLessThan(10_000);
});
