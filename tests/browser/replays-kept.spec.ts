// The results and the viewer lose no replay, and offer only what works.
import { expect } from "@playwright/test";
import { test } from "./game.ts";
import { button, stored } from "./library.ts";
import { driveToFlag, driveToResults, openRings } from "./ring.ts";

const RECENT = { database: "apron-rush-replays", store: "recent" };

test("a key that is tapped as the results appear does nothing, and the replay outlasts a take-over and a reload", async ({
  page,
  game,
  site,
}) => {
  await openRings(game, site);
  await game.start();
  await driveToFlag(game);
  while ((await game.pass(0.1, false)).phase !== "results");
  for (const key of ["KeyN", "Enter", "Space", "Backspace"]) await page.keyboard.press(key);
  expect((await game.pass(0.5)).phase).toBe("results");
  await expect(page.getByRole("dialog", { name: "Arrivals" })).toBeVisible();

  await page.keyboard.press("KeyV");
  await game.pass(1);
  // The keys do what the legend says, whichever button was clicked last.
  await button(page, "Download").click();
  await page.keyboard.press("Space");
  await game.pass(0);
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Enter");
  expect((await game.pass(0)).countdown).toBe(3);
  await expect(button(page, "Take over")).toBeHidden();

  await expect.poll(async () => Object.keys(await stored(page, RECENT))).toEqual(["apron-rush/recent/1"]);
  await page.reload();
  await game.panel("more");
  await button(page, "Recent replays").click();
  await button(page, "Watch replay").click();
  await expect(page.getByText("Verified", { exact: true })).toBeVisible();
});

test("the last ten races are kept", async ({ page, game, site }) => {
  await openRings(game, site);
  await game.start("Time trial");
  await driveToResults(game);
  const dates = Array.from({ length: 10 }, (_, day) => `2020-01-1${day}T12:00:00.000Z`);
  await page.evaluate(async (older) => {
    const opening = indexedDB.open("apron-rush-replays");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const store = opening.result.transaction("recent", "readwrite").objectStore("recent");
    const reading = store.get("apron-rush/recent/1");
    await new Promise((read) => reading.addEventListener("success", read));
    const [{ bytes }] = reading.result;
    store.put([...older.map((date) => ({ date, bytes })), ...reading.result], "apron-rush/recent/1");
    opening.result.close();
  }, dates);
  await button(page, "Menu").click();
  await game.panel("more");
  await button(page, "Recent replays").click();
  const rows = page.getByRole("dialog", { name: "Recent replays" }).getByRole("listitem");
  await expect(rows).toHaveCount(10);
  await expect(rows.last()).toContainText("1/11/20");
});

test("after tuning is changed in mid-race, the results offer no replay", async ({ page, game, site }) => {
  await openRings(game, site);
  await game.start("Time trial");
  await game.pass(4);
  await page.keyboard.press("KeyT");
  await page.getByRole("searchbox").fill("coasting");
  await page.getByRole("slider").first().fill("0.3");
  await button(page, "Close").click();
  await driveToResults(game);
  await expect(page.getByRole("dialog", { name: "Arrivals" })).toBeVisible();
  await expect(page.getByRole("button", { name: /replay|Share/ })).toHaveCount(0);
});

test("a game slowed after lap 1 says that only that lap counts", async ({ page, game, site }) => {
  await openRings(game, site, "laps = 2");
  await game.start("Time trial");
  await game.driveUntil((state) => state.people[0]?.lapsDone === 1, 19, undefined, 0.15);
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByRole("slider", { name: "Game speed" }).fill("90");
  await button(page, "Close").click();
  await button(page, "Resume").click();
  await driveToResults(game);
  const results = page.getByRole("dialog", { name: "Arrivals" });
  await expect(results).toContainText("Only the laps before that count.");
  await expect(results).not.toContainText("wins no medal");
});
