// Takes the README's picture and animation from the built site.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, test } from "./game.ts";
import { animatedWebp } from "./webp.ts";

/** A place in the first cup. */
const TRACK = Number(process.env.APRON_TRACK ?? 2);
const FRAME = Number(process.env.APRON_FRAME ?? 474);
const FILM_FROM = Number(process.env.APRON_FILM_FROM ?? 345);
const FILM_FRAMES = 84;

test("docs/images/race.png", async ({ page, game, site }) => {
  await game.open(site);
  await game.passes().nth(TRACK).check();
  await game.start();
  await page.setViewportSize({ width: 240, height: 160 });
  await game.driveUntil((state) => state.frame >= FRAME, 30);
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.pass(0);
  await page.screenshot({ path: join(ROOT, "docs/images/race.png"), animations: "disabled" });
});

test("docs/images/play.webp", async ({ page, game, site }) => {
  const size = { width: 768, height: 432 };
  const frameMs = 50;
  const frames: Buffer[] = [];
  const devtools = await page.context().newCDPSession(page);
  await game.open(site);
  await game.passes().nth(TRACK).check();
  await game.start();
  await page.setViewportSize(size);
  // The page's policy allows no style element.
  await page.evaluate(() => document.styleSheets[0]?.insertRule("* { animation: none !important }"));
  await game.pass(3);
  await game.driveUntil((state) => state.frame >= FILM_FROM, 30);
  const film = async (): Promise<boolean> => {
    await game.pass(0);
    const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 30 });
    return frames.push(Buffer.from(data, "base64")) === FILM_FRAMES;
  };
  await game.driveUntil(film, 30, undefined, frameMs / 1000);
  const file = animatedWebp(frames, size, frameMs);
  expect(file.length).toBeLessThan(2_000_000);
  writeFileSync(join(ROOT, "docs/images/play.webp"), file);
});
