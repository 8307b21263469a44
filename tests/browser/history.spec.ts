// Back and reload.
import { expect } from "@playwright/test";
import { Drawing } from "./drawing.ts";
import { test } from "./game.ts";
import { button, fixture, seed } from "./library.ts";
import { driveToResults, openRings, serveRings } from "./ring.ts";

test("Back closes a board, pauses a race, leaves it and the editor, and only then leaves the site", async ({
  page,
  game,
  site,
}) => {
  await serveRings(game);
  await game.arrive(site);
  const menu = button(page, "Tracks");
  await menu.click();
  await expect(game.passes()).toHaveCount(2);
  await page.goBack();
  await expect(game.passes()).toHaveCount(0);
  await button(page, "Settings").click();
  await expect(menu).toBeHidden();
  await page.goBack();
  await expect(menu).toBeVisible();

  await game.start();
  await page.goBack();
  await expect(button(page, "Resume")).toBeVisible();
  await button(page, "Resume").click();
  await page.goBack();
  await button(page, "Controls").click();
  await page.goBack();
  await expect(button(page, "Resume")).toBeVisible();
  await page.goBack();
  await expect(menu).toBeVisible();

  await new Drawing(page).open();
  await page.goBack();
  await expect(menu).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("one Back leaves the menu, however many boards were closed by their buttons or a reload", async ({
  page,
  game,
  site,
}) => {
  await serveRings(game);
  await game.arrive(site);
  await game.start();
  await page.reload();
  await button(page, "Garage").click();
  await button(page, "Back").click();
  await button(page, "Settings").click();
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("a reload keeps the rules, the mode, Reverse and Mirror", async ({ page, game, site }) => {
  await openRings(game, site);
  const chosen = ["Classic", "Elimination", "Reverse", "Mirror"].map((name) => page.getByLabel(name, { exact: true }));
  for (const each of chosen) await each.check();
  await game.start();
  await page.reload();
  for (const each of chosen) await expect(each).toBeChecked();
});

test("a reload keeps the luggage game's best", async ({ page, game, site }) => {
  const save = JSON.stringify({ ...JSON.parse(fixture("progress-v2.json")), luggageBest: 650 });
  await seed(page, { "apron-rush/save/1": save }, { database: "apron-rush-progress", store: "saves" });
  await game.open(site);
  await button(page, "Catch the falling suitcase").dispatchEvent("click");
  await expect(page.getByTestId("luggage-best")).toHaveText("650");
});

test("a reload reopens a challenge, but not once another track has been chosen", async ({ page, game, site }) => {
  await openRings(game, site);
  await game.start("Time trial");
  await driveToResults(game);
  await button(page, "Share").click();
  await expect(page.getByLabel("Challenge link")).toHaveValue(/#run=/);
  const link = await page.getByLabel("Challenge link").inputValue();
  expect(link).not.toMatch(/\w{251}/);
  await page.goto(link);
  await expect(page.getByText("Beat it!")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Beat it!")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await game.passes().last().check();
  await game.passes().first().check();
  await expect.poll(() => page.evaluate(() => history.state["apron-rush/links/1"].open)).toBeNull();
  await page.reload();
  await expect(button(page, "Race")).toBeVisible();
});
