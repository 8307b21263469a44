// Figures that only a browser can give. It prints them, and judges nothing by the clock.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game, test } from "../browser/game.ts";

test.use({ viewport: { width: 1280, height: 720 } });

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

/** One frame's time until its last pixel is drawn. */
function timeFrame(game: Game, stepMs: number): Promise<number> {
  return game.frame.evaluate((ms) => {
    const gl = (document.getElementById("canvas") as HTMLCanvasElement).getContext("webgl");
    const start = performance.now();
    window.passTime(ms);
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  }, stepMs);
}

/** Without a context the race goes on quickly, and the rubber is laid all the same. */
async function passUndrawn(game: Game, seconds: number): Promise<void> {
  const control = await game.frame.evaluateHandle(() =>
    (document.getElementById("canvas") as HTMLCanvasElement).getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await control.evaluate((extension) => extension?.loseContext());
  await game.page.getByRole("alert").waitFor();
  await game.pass(seconds);
  await control.evaluate((extension) => extension?.restoreContext());
  await game.page.getByRole("alert").waitFor({ state: "hidden" });
}

test("a frame after 200 laps against the first lap's, with the drawing", async ({ context, game: worn, site }) => {
  const fresh = new Game(await context.newPage());
  await worn.open(site);
  await fresh.open(site);
  // The bots behind the menu average more than this, so they do at least 200 laps.
  const lapSeconds = (await worn.outline()).lapMetres / 18;
  await passUndrawn(worn, 200 * lapSeconds);
  await passUndrawn(fresh, 0);

  const first: number[] = [];
  const last: number[] = [];
  const turns = [
    { game: fresh, times: first },
    { game: worn, times: last },
  ];
  for (let frame = 0; frame < 20 * lapSeconds; ++frame) {
    // The second of a pair shares the machine with the showing of the first, so they take turns.
    for (const { game, times } of turns.reverse()) times.push(await timeFrame(game, 1000 / 20));
  }
  const [before, after] = [percentile(first, 0.5), percentile(last, 0.5)];
  console.log(
    `First lap ${before.toFixed(1)} ms, after 200 laps ${after.toFixed(1)} ms: ratio ${(after / before).toFixed(3)}`,
  );
});

test("from a save under levels/ to the reloaded track", async ({ page, game, workbench }) => {
  await game.open(workbench.address);
  await game.start("Practice");
  const times: number[] = [];
  for (let save = 0; save < 7; ++save) {
    const name = `Save ${save}`;
    const start = performance.now();
    writeFileSync(join(workbench.levels, "taxiway/level.ini"), `name = ${name}\nscale = 0.2\n`);
    await page.waitForFunction((wanted) => window.apronRush?.outline()?.name === wanted, name, { polling: 10 });
    times.push(performance.now() - start);
  }
  console.log(
    `Reload: median ${Math.round(percentile(times, 0.5))} ms, slowest ${Math.round(percentile(times, 1))} ms`,
  );
});
