// The first screen, a first race and the results, on large screens and small.
import { expect, type Locator } from "@playwright/test";
import { test } from "./game.ts";
import { button, fixture, seed } from "./library.ts";
import { Pad } from "./pads.ts";
import { plainLoop } from "./pictures.ts";
import { driveToFlag, driveToResults, openRings, serveRings } from "./ring.ts";

const SMALL = [
  { width: 360, height: 560 },
  { width: 667, height: 320 },
];

/** Wholly in the window, and under nothing. */
async function expectInSight(thing: Locator): Promise<void> {
  await expect(thing).toBeInViewport({ ratio: 0.98 });
  const onTop = (each: Element): boolean => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  await expect.poll(() => thing.evaluate(onTop)).toBe(true);
}

test("the first screen has at most 12 controls, and a party's cup is the first and in sight", async ({
  page,
  game,
  site,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const save = JSON.parse(fixture("party-cup-v1.json"));
  await seed(page, { "apron-rush/save/1": JSON.stringify(save) }, { database: "apron-rush-progress", store: "saves" });
  await game.arrive(site);
  const controls = page.locator(":is(button, input, select, a):visible");
  await expect(page.locator(".door button").first()).toContainText("Continue");
  expect(await controls.count()).toBeLessThanOrEqual(12);
  for (const control of await page.locator(".door button").all()) await expectInSight(control);
});

test("a pad alone opens each panel, closes it and begins a shift", async ({ page, game, site }) => {
  await game.arrive(site);
  const pad = await Pad.plug(game);
  for (const name of ["more", "garage", "tracks", "flight"]) {
    await pad.choose(page.locator(`.to-${name}`));
    await expect(page.locator(`.${name}-panel`)).toBeVisible();
    await pad.tap("B");
    await expect(page.locator(`.to-${name}`)).toBeFocused();
  }
  await pad.choose(page.locator(".to-career"));
  await expect(button(page, "Start shift")).toBeFocused();
  await pad.tap("A");
  await expect(page.locator(".hud").getByTestId("goals")).toContainText("Finish");
});

test("a first race teaches the keys as they are needed, and a second does not", async ({ page, game, site }) => {
  await game.serveLevels([{ folder: "long", picture: plainLoop(), ini: "scale = 0.2\nstart = 400,80,0\nlaps = 1" }]);
  await game.open(site);
  const prompt = page.getByTestId("prompt");
  await game.start();
  await game.pass(4);
  await expect(prompt).toContainText("Hold to drive");
  const taught = new Set<string>();
  await game.driveUntil(async ({ phase }) => {
    for (const words of await prompt.allTextContents()) taught.add(words);
    return phase === "flag";
  }, 24);
  expect([...taught].join()).toContain("Throw a bag for speed");
  await game.settle();
  await button(page, "Again").click();
  await game.pass(4);
  await expect(prompt).toHaveCount(0);
});

test("a win leads on, and a loss to another try", async ({ page, game, site }) => {
  await openRings(game, site, "laps = 2");
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("slider", { name: "Carts" }).fill("2");
  await game.start();
  await game.pass(9, false);
  await driveToResults(game, 12);
  await expect(button(page, "Again")).toBeFocused();
  await expect(page.getByTestId("to-medal")).toHaveText(/^\d+(\.\d)? s to bronze$/i);
  await expect(page.getByRole("dialog")).toContainText("ring · Forward · Rush");
  await page.keyboard.press("Enter");
  await game.pass(3, false);
  await driveToFlag(game, 30);
  expect((await game.settle()).people[0]?.place).toBe(1);
  await expect(page.locator(".actions .primary")).toHaveText(/^(Next track|Harder rivals)/);
});

test("the player's row is in sight among twelve on the smallest screens", async ({ page, game, site }) => {
  await openRings(game, site);
  await page.getByRole("slider", { name: "Carts" }).fill("12");
  await game.start();
  await driveToResults(game, 12);
  await expect(page.locator("tbody tr")).toHaveCount(12);
  for (const size of SMALL) {
    await page.setViewportSize(size);
    for (const thing of [page.locator("tr.own"), page.getByTestId("to-medal"), button(page, "Again")])
      await expectInSight(thing);
  }
});

test("a cup's standings are in sight there, and a double press does not skip the podium", async ({
  page,
  game,
  site,
}) => {
  await serveRings(game);
  await game.open(site);
  await game.start("Cup");
  await driveToResults(game);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await driveToResults(game);
  for (const size of SMALL) {
    await page.setViewportSize(size);
    await expectInSight(page.locator("tr.own"));
    for (const row of await page.locator(".cup-standings li").all()) await expectInSight(row);
  }
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await page.locator(".actions .primary").dispatchEvent("click");
  await expect(page.getByRole("dialog", { name: "Podium" })).toBeVisible();
  for (const size of SMALL) {
    await page.setViewportSize(size);
    await expectInSight(page.locator(".cup-standings li").last());
  }
  await page.clock.runFor(1500);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Podium" })).toBeHidden();
});

test("the HUD gives way where it covers the cart", async ({ page, game, site }) => {
  await page.setViewportSize({ width: 360, height: 300 });
  await openRings(game, site);
  await game.start("Time trial");
  const faded = page.locator(".minimap[data-giving-way]");
  await expect(faded).toHaveCount(0);
  const isFaded = async (): Promise<boolean> => (await faded.count()) > 0;
  await game.driveUntil(async ({ phase }) => phase === "flag" || isFaded(), 24);
  await expect(faded).toHaveCount(1);
  await game.driveUntil(async ({ phase }) => phase === "flag" || !(await isFaded()), 24);
  await expect(faded).toHaveCount(0);
});
