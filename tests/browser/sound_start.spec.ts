// When sound starts and stops, with a live audio context.
import { expect, type Page } from "@playwright/test";
import type { Sound } from "../../web/sound/index.ts";
import { test } from "./sound_page.ts";

declare global {
  var sound: Sound;
  var speakers: ReturnType<typeof soundRig.watchSpeakers>;
}

/** What the page does from the moment it loads. Playwright's `evaluate` would itself count as a gesture. */
function begin(): void {
  window.sound = new soundRig.Sound();
  sound.configure({ effects: 1, music: 1, muted: false });
  sound.music("night");
  sound.setPaused(false);
  sound.cue("chime");
  sound.hear(soundRig.mayhem(0));
  window.dispatchEvent(new KeyboardEvent("keydown"));
}

async function load(page: Page, prepare = "window.speakers = soundRig.watchSpeakers()"): Promise<void> {
  await page.goto(`data:text/html,${encodeURIComponent(`<script>${prepare}; (${begin})()</script>`)}`);
}

async function expectSound(page: Page): Promise<void> {
  await expect
    .poll(() => page.evaluate(() => speakers[0]?.state() === "running" && speakers[0].peak() > 0.02))
    .toBe(true);
}

async function expectAsleep(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => speakers[0]?.state())).toBe("suspended");
}

/** A headless browser's tabs are never hidden, so this does what the browser would. */
function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

for (const gesture of ["key", "click"]) {
  test(`nothing starts until the first ${gesture}, and then the music that was asked for plays`, async ({ page }) => {
    await load(page);
    expect(await page.evaluate(() => speakers.length)).toBe(0);
    const act = (): Promise<void> => (gesture === "key" ? page.keyboard.press("ArrowUp") : page.mouse.click(9, 9));
    await act();
    await expectSound(page);
    await act();
    expect(await page.evaluate(() => speakers.length)).toBe(1);
  });
}

test("a hidden tab sleeps and stores up nothing, and plays again when it is shown", async ({ page }) => {
  await load(page);
  await page.keyboard.press("Space");
  await expectSound(page);
  await setHidden(page, true);
  await expectAsleep(page);
  const nodesMade = await page.evaluate(() => {
    const nodes = soundRig.watchNodes();
    sound.cue("win");
    sound.hear(soundRig.mayhem(0));
    sound.music("snow");
    return nodes.size;
  });
  expect(nodesMade).toBe(0);
  await setHidden(page, false);
  await expectSound(page);
});

test("muted sound sleeps even when its tab is shown again", async ({ page }) => {
  await load(page);
  await page.keyboard.press("Space");
  await expectSound(page);
  await page.evaluate(() => sound.configure({ effects: 1, music: 1, muted: true }));
  await setHidden(page, true);
  await setHidden(page, false);
  await page.keyboard.press("Space");
  await expectAsleep(page);
  await page.evaluate(() => sound.configure({ effects: 1, music: 1, muted: false }));
  await expectSound(page);
});

test("without Web Audio every call is harmless", async ({ page }) => {
  await load(page, "for (const name of ['AudioContext', 'AudioNode', 'AudioParam', 'GainNode']) delete window[name]");
  await page.keyboard.press("Space");
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(page.evaluate(begin)).resolves.toBeUndefined();
  expect(await page.evaluate(() => typeof AudioContext)).toBe("undefined");
});
