import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Key } from "../../web/engine/exports.ts";
import { player, test } from "./game.ts";
import { plainLoop, upload } from "./pictures.ts";

const LOOP = { folder: "loop", picture: plainLoop(), ini: "scale = 0.2\nstart = 250,80,0\n" };

test.beforeEach(({ game }) => game.serveLevels([LOOP]));

test("a slider acts at once and leaves the arrows to the cart, and time can be slowed and stepped", async ({
  page,
  game,
  site,
}) => {
  await game.open(site);
  await game.start("Practice");
  await page.keyboard.press("KeyT");
  await page.getByRole("searchbox").fill("top speed");
  await expect(page.getByText("5 to 40 (m/s)")).toBeVisible();
  await expect(page.getByText("Not a record")).toBeHidden();
  await page.getByRole("slider", { name: "motor: top speed" }).click({ position: { x: 2, y: 8 } });
  await expect(page.getByRole("slider", { name: "motor: top speed" })).not.toBeFocused();
  await game.hold("ArrowUp");
  const driving = await game.pass(2);
  expect(player(driving).speed).toBeCloseTo(5, 0);
  await expect(page.getByRole("spinbutton", { name: "motor: top speed" })).toHaveValue("5");
  await expect(page.getByText("Not a record")).toBeVisible();

  await page.getByRole("radio", { name: "1/4" }).check();
  const slow = await game.pass(1);
  expect(slow.frame - driving.frame).toBe(15);
  await page.getByRole("button", { name: "Step" }).click();
  await page.keyboard.press("Period");
  expect((await game.pass(1)).frame).toBe(slow.frame + 2);

  await page.getByRole("button", { name: "Defaults" }).click();
  await page.getByRole("radio", { name: "Full" }).check();
  await page.getByRole("button", { name: "Restart" }).click();
  expect((await game.pass(0.5)).counts).toBe(true);
});

test("tuning is loaded and saved as INI, and a bad value is refused with its line and range", async ({
  page,
  game,
  site,
}) => {
  await game.open(site);
  await game.panel("more");
  await page.getByRole("button", { name: "Tuning bench" }).click();
  const load = (ini: string): Promise<void> =>
    page.getByLabel("Load INI").setInputFiles(upload("mine.ini", Buffer.from(ini)));
  await load("[motor]\nbraking = 30\ntop_speed = 99\n");
  await expect(page.getByRole("alert")).toContainText(/mine\.ini.*line 3.*5.*40/);
  expect((await game.pass(0)).counts).toBe(true);
  await load("[motor]\ntop_speed = 30\n");
  await expect(page.getByText("Loaded mine.ini")).toBeVisible();

  await page.locator("summary", { hasText: "tyres" }).click();
  await page.getByRole("combobox", { name: "combining" }).selectOption({ label: "trim" });
  await page.getByRole("img", { name: "Grip against" }).click({ position: { x: 12, y: 3 } });
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save INI" }).click();
  const saved = readFileSync(await (await download).path(), "utf8").split("\n");
  expect(saved).toEqual(expect.arrayContaining(["top_speed = 30", "combining = trim", "grip_0 = 1.5"]));
});

test("each overlay changes the picture, and leaves it as it was", async ({ page, game, site }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await game.open(site);
  await game.start();
  await game.hold("ArrowUp", "ArrowLeft");
  await game.pass(4);
  await page.keyboard.press("KeyT");
  await page.getByRole("button", { name: "Freeze" }).click();
  const plain = await game.pixels();
  for (const name of ["Bodies", "Wall samples", "Tyre forces", "Gates", "Bot targets"]) {
    await page.getByRole("checkbox", { name }).check();
    expect((await game.pixels()).equals(plain), name).toBe(false);
    await page.getByRole("checkbox", { name }).uncheck();
  }
  expect((await game.pixels()).equals(plain)).toBe(true);
});

test("a can fills the gauge, the boost key spends it, and the items option takes it away", async ({
  page,
  game,
  site,
}) => {
  await page.setViewportSize({ width: 480, height: 360 });
  await game.serveLevels([{ ...LOOP, ini: `${LOOP.ini}large_can = 270,68\nlarge_can = 270,92\n` }]);
  await game.open(site);
  await game.chooseClassic();
  await game.chooseCart("Hauler");
  const run = async (...keys: string[]): Promise<{ tank: number; speed: number }> => {
    await game.hold("ArrowUp");
    const tank = (await game.pass(2)).boost;
    await game.hold("ArrowUp", ...keys);
    return { tank, speed: player(await game.pass(0.5)).speed };
  };
  await game.start("Practice");
  const boosted = await run("Space");
  expect(boosted.tank).toBeGreaterThan(0);
  expect(player(await game.state()).keys).toBe(Key.up | Key.boost);
  const gauge = page.getByRole("progressbar", { name: "Boost" });
  expect(await gauge.evaluate((bar: HTMLProgressElement) => bar.value)).toBeLessThan(boosted.tank);

  await game.hold();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("checkbox", { name: "Items" }).uncheck();
  await game.start("Practice");
  const plain = await run("Space");
  expect(plain.tank).toBe(0);
  expect(boosted.speed).toBeGreaterThan(plain.speed + 1);
  await expect(gauge).toBeHidden();
});
