// Shifts and their stars, the days' flights, and generated tracks.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { APRON, Game, ROOT, test } from "./game.ts";
import { button, download, fixture, nameField, openEditor, seed } from "./library.ts";
import { driveToResults } from "./ring.ts";

const SAVES = { database: "apron-rush-progress", store: "saves" };

test("a shift's star is kept, opens a livery that the replay wears, and leads to the next shift", async ({
  page,
  game,
  site,
}) => {
  const stars = [{ shift: "brake_test", stars: 3 }];
  await seed(
    page,
    { "apron-rush/save/1": JSON.stringify({ ...JSON.parse(fixture("progress-v2.json")), cups: [], stars }) },
    SAVES,
  );
  await game.arrive(site);
  await expect(page.getByTestId("stars")).toHaveText("2/120");
  await game.panel("garage");
  await expect(page.getByRole("radio", { name: "Hi-vis: 1 star more" })).toBeDisabled();
  await game.panel("career");
  await page.getByRole("radio", { name: "Handler", exact: false }).first().check();
  await expect(button(page, "4 stars more")).toBeDisabled();
  await page.getByRole("radio", { name: "Trainee" }).check();
  await button(page, "Start shift").click();
  await driveToResults(game);
  await expect(page.getByRole("dialog").locator(".goals .met")).toHaveText(["FinishWon"]);
  await expect(page.getByRole("dialog")).toContainText("New in the garage: Livery, Hi-vis");
  await page.keyboard.press("Enter");
  await expect(page.locator(".hud").getByTestId("goals")).toContainText("Throw 2 bags");

  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await game.panel("garage");
  await page.getByRole("radio", { name: "Hi-vis" }).check();
  await button(page, "Settings").click();
  const backup = JSON.parse(readFileSync(await download(page, button(page, "Export")), "utf8"));
  expect(backup.stars).toEqual([...stars, { shift: "first_day", stars: 1 }]);
  expect(backup.settings).toContainEqual(expect.objectContaining({ name: "looks.livery", value: "hiVis" }));
});

test("a day's flight is the command's track, lengthens the streak, and a friend races its link", async ({
  page,
  game,
  site,
  browser,
}) => {
  // The fixture flew the day before.
  await page.addInitScript(() => {
    Date.now = () => Date.parse("2026-12-25T23:00:00Z");
  });
  await seed(page, { "apron-rush/save/1": fixture("progress-v2.json") }, SAVES);
  await game.arrive(site);
  await expect(page.locator(".to-flight")).toContainText("1-day streak");
  await game.panel("flight");
  await expect(page.getByRole("radio", { name: "December 26" })).toBeDisabled();
  await button(page, "Fly").click();
  await expect(page.getByTestId("time")).toBeVisible();
  const made = execFileSync(
    APRON,
    ["generate", "--date", "2026-12-25", "-o", test.info().outputPath("day"), "--json"],
    { cwd: ROOT },
  );
  expect((await game.outline()).hashes.classic).toBe(JSON.parse(made.toString()).track_hash);
  await driveToResults(game);
  await button(page, "Share result").click();
  const message = page.getByLabel("Challenge link");
  await expect(message).toHaveValue(/^Apron Rush 2026-12-25 ✈️ \w+\n.* 0:\d\d\.\d\d · \w+ · 2-day streak\nhttp/);
  const link = (await message.inputValue()).split("\n")[2] ?? "";
  expect(link.length).toBeLessThan(1900);

  const friend = new Game(
    await (await browser.newContext({ viewport: { width: 667, height: 320 }, serviceWorkers: "block" })).newPage(),
  );
  await friend.holdTheClock();
  await friend.page.goto(link);
  await friend.page.getByRole("button", { name: "Skip" }).click();
  await driveToResults(friend, 16);
  await expect(friend.page.getByTestId("to-friend")).toBeInViewport({ ratio: 1 });
  await friend.page.context().close();
});

test("Surprise me gives a track to race in the menu, and one to change in the editor", async ({ page, game, site }) => {
  await game.open(site);
  await button(page, "Surprise me").dblclick();
  await expect(game.passes()).toHaveCount(1);
  await game.start();
  const { name } = await game.outline();
  expect(name).toMatch(/^\w+ \d{3}$/);
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await openEditor(page);
  await button(page, "My tracks").click();
  await button(page, "Surprise me").click();
  await expect(nameField(page)).toHaveValue(new RegExp(`^${name}`));
});
