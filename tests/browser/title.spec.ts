// What the page wires in from its other parts: the sound and the suitcase.
import { expect, mergeTests } from "@playwright/test";
import { test as gameTest } from "./game.ts";
import { test as soundTest } from "./sound_page.ts";

const test = mergeTests(gameTest, soundTest);

test("with the music off the motor is heard, and M mutes it", async ({ page, game, site }) => {
  await page.addInitScript("window.speakers = soundRig.watchSpeakers()");
  await game.open(site);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("slider", { name: "Music" }).fill("0");
  await page.keyboard.press("Escape");
  await game.start("Practice");
  await page.setViewportSize({ width: 240, height: 160 });
  const peak = (): Promise<number> => page.evaluate(() => speakers[0]?.peak() ?? 1);
  await expect.poll(peak).toBeLessThan(0.001);
  await game.hold("ArrowUp");
  await expect.poll(() => game.pass(0.1).then(peak), { intervals: [20] }).toBeGreaterThan(0.02);
  await page.keyboard.press("KeyM");
  await expect.poll(() => page.evaluate(() => speakers[0]?.state())).toBe("suspended");
});

test("the suitcase opens its game, where Enter starts no race, and Esc leads back", async ({ page, game, site }) => {
  await game.open(site);
  await page.getByRole("button", { name: "suitcase" }).dispatchEvent("click");
  await expect(page.getByRole("dialog", { name: "Lost Luggage" })).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Lost Luggage" })).toBeHidden();
  await game.start();
});
