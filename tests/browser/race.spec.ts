import { expect } from "@playwright/test";
import { player, shareOf, shareOfRoad, test } from "./game.ts";
import { holedWall, upload } from "./pictures.ts";

function hundredths(time: string): number {
  const [minutes, seconds] = time.split(":").map(Number);
  return Math.round(((minutes ?? NaN) * 60 + (seconds ?? NaN)) * 100);
}

test("one click starts a six-cart race that is driven to the flag on the cursor keys", async ({ page, game, site }) => {
  await game.open(site);
  await expect(page.getByRole("button", { name: "Race" })).toHaveCount(1);
  await game.start();
  const lapCount = (await game.outline()).laps;
  await expect(page.getByTestId("place")).toHaveText("6/6");
  await expect(page.getByTestId("lap")).toHaveText(`1/${lapCount}`);
  await expect(page.getByTestId("countdown")).toHaveText("3");
  expect(shareOfRoad(await game.pixels())).toBeGreaterThan(0.1);

  // A small window keeps a thousand frames of software drawing quick.
  await page.setViewportSize({ width: 240, height: 160 });
  const flag = await game.driveUntil((state) => state.phase === "flag");
  await expect(page.getByTestId("place")).toHaveText(`${flag.place}/6`);
  await expect(page.getByTestId("time")).toHaveText(flag.time);
  await page.setViewportSize({ width: 800, height: 600 });
  await expect(page.getByTestId("standings")).toBeVisible();
  const standings = await page
    .getByTestId("standings")
    .locator(".name")
    .evaluateAll((names) =>
      names
        .toSorted((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((name) => name.textContent),
    );
  await game.pass(2.1);

  const rows = page.getByRole("dialog", { name: "Arrivals" }).locator("tbody tr");
  await expect(rows).toHaveCount(6);
  const names = await rows.locator(".name").allTextContents();
  expect(new Set(names).size).toBe(6);
  expect(names[flag.place - 1]).toBe("You");
  expect(names.slice(0, flag.place)).toEqual(standings.slice(0, flag.place));
  const totals = (await rows.locator(".total").allTextContents()).map(hundredths);
  expect(totals.every((total) => total > 0)).toBe(true);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(totals[flag.place - 1]).toBe(hundredths(flag.time));
  const laps = (await page.getByTestId("own-lap").allTextContents()).map(hundredths);
  expect(laps).toHaveLength(lapCount);
  expect(laps.reduce((sum, lap) => sum + lap)).toBe(hundredths(flag.time));

  await game.settle();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("countdown")).toHaveText("3");
});

test("the menu sets the track, the field and the direction, and shows rivals' keys", async ({ page, game, site }) => {
  await game.open(site);
  await game.passes().nth(1).check();
  const name = await page.locator(".pass strong").nth(1).textContent();
  await expect.poll(async () => (await game.outline()).name).toBe(name);
  const turning = async (): Promise<number> => {
    const lap = (await game.outline()).paths[0] ?? [];
    const next = (i: number): { x: number; y: number } => lap[(i + 1) % lap.length] ?? { x: 0, y: 0 };
    return Math.sign(lap.reduce((area, point, i) => area + point.x * next(i).y - point.y * next(i).x, 0));
  };
  const forwards = await turning();
  await page.getByRole("checkbox", { name: "Reverse" }).check();
  await expect.poll(turning).toBe(-forwards);
  await page.getByRole("checkbox", { name: "Mirror" }).check();
  await expect.poll(turning).toBe(forwards);
  await page.getByRole("slider", { name: "Carts" }).fill("12");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("place")).toHaveText("12/12");
  await expect(page.getByTestId("minimap").locator("i:not(.traffic)")).toHaveCount(12);

  await game.pass(4);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  const litKeys = async (): Promise<number> => shareOf(await game.pixels(), 0xffc933);
  const without = await litKeys();
  await page.getByRole("checkbox", { name: "keys" }).check();
  expect(await litKeys()).toBeGreaterThan(without);
});

test("driving against the arrows is warned of, and the reset key turns the cart round", async ({
  page,
  game,
  site,
}) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await game.open(site);
  await game.start("Practice");
  await game.hold("ArrowDown");
  await game.pass(4);
  await expect(page.locator(".banners").getByText("Wrong way")).toBeVisible();
  await game.hold("KeyR");
  await game.pass(0.1);
  await expect(page.locator(".banners").getByText("Wrong way")).toBeHidden();
});

test("a short cut past a gate is announced", async ({ page, game, site }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await game.open(site);
  await page.getByRole("radio", { name: "Practice" }).check();
  const ini = Buffer.from("scale = 0.2\nstart = 530,200,0\nroute = 720,230; 500,260; 80,230");
  await page
    .getByLabel("Open your own picture")
    .setInputFiles([upload("holed.png", holedWall()), upload("level.ini", ini)]);
  await expect(page.getByTestId("time")).toBeVisible();
  const steps = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
  const shortCut = [
    ...steps(13).map((i) => ({ x: 98 + 2 * i, y: 38 })),
    ...steps(7).map((i) => ({ x: 124, y: 40 + 2 * i })),
    ...steps(20).map((i) => ({ x: 122 - 2 * i, y: 54 })),
  ];
  const state = await game.driveUntil((now) => now.missedGate || now.frame > 900, 7, shortCut);
  expect(state.missedGate).toBe(true);
  await expect(page.locator(".banners").getByText("Missed a gate")).toBeVisible();
  expect(player(state).y).toBeGreaterThan(45);
  await game.hold("KeyR");
  expect(player(await game.pass(0.1)).y).toBeLessThan(45);
  await expect(page.locator(".banners").getByText("Missed a gate")).toBeHidden();
});

test("a lost WebGL context comes back with its skidmarks", async ({ page, game, site }) => {
  await game.open(site);
  await game.start("Practice");
  await game.hold("ArrowUp");
  await game.pass(1.5);
  await game.hold("ArrowDown");
  expect(player(await game.pass(0.4)).speed).toBeGreaterThan(0);
  const before = await game.pixels();
  const control = await page.evaluateHandle(() =>
    (document.getElementById("canvas") as HTMLCanvasElement).getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await control.evaluate((context) => context?.loseContext());
  await expect(page.getByRole("alert")).toContainText("graphics");
  await game.pass(1);
  await control.evaluate((context) => context?.restoreContext());
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await game.pixels()).equals(before)).toBe(true);
});
