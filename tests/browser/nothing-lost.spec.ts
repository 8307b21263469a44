// Nothing that a player has made or earned is replaced or deleted unasked, and one backup holds all of it.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { Drawing } from "./drawing.ts";
import { Game, test } from "./game.ts";
import {
  begin,
  button,
  cards,
  download,
  fixture,
  nameField,
  only,
  openEditor,
  POCKET,
  rename,
  seed,
  stored,
} from "./library.ts";
import { smallLoop } from "./pictures.ts";
import { driveToResults } from "./ring.ts";

const GHOSTS = { database: "apron-rush-ghosts", store: "bests" };

function level(name: string, cup: number): { folder: string; picture: Buffer; ini: string } {
  return { folder: name, picture: smallLoop(), ini: `scale = 0.2\nstart = 260,80,0\nlaps = 1\ncup = ${cup}\n` };
}

async function importFile(page: Page, json: string): Promise<Locator> {
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(json) });
  const outcome = page.getByRole("region", { name: "Your progress" }).locator("[role=status], [role=alert]");
  await expect(outcome).not.toHaveText("Importing…");
  return outcome;
}

/** A player alone is last among the drivers of a cup. */
async function openWithCup(game: Game, site: string, places: number[][]): Promise<void> {
  const save = { ...JSON.parse(fixture("party-cup-v1.json")), settings: [] };
  Object.assign(save.cupInProgress.value, { skill: "easy", places });
  await game.serveLevels([level("a", 2), level("b", 2), level("c", 3), level("d", 3)]);
  await seed(
    game.page,
    { "apron-rush/save/1": JSON.stringify(save) },
    { database: "apron-rush-progress", store: "saves" },
  );
  await game.open(site);
}

test("other choices begin another cup beside the saved one, and giving one up asks first", async ({
  page,
  game,
  site,
}) => {
  await openWithCup(game, site, [[2, 3, 4, 5, 6, 1]]);
  const saved = page.locator(".saved-cup");
  await game.chooseCart("Hauler");
  await page.getByRole("radio", { name: "Ace", exact: true }).check();
  await page.getByRole("checkbox", { name: "Reverse" }).check();
  await game.start("Cup");
  expect((await game.outline()).name).toBe("a");
  await driveToResults(game, 16);
  await button(page, "Menu").click();
  await expect(saved.locator("small")).toHaveText(["Rush · Ace · Hauler · Reverse", "Classic · Easy · Tug"]);

  await button(saved.last(), "Give up").dblclick();
  await expect(saved).toHaveCount(2);
  await button(saved.first(), "Give up").click();
  await expectAccessible(page, "giving up a cup");
  await button(saved.first(), "Give up").click();
  await expect(saved.locator("small")).toHaveText(["Classic · Easy · Tug"]);
  await button(saved, "Continue").click();
  await expect(page.getByTestId("time")).toBeVisible();
  expect((await game.outline()).name).toBe("b");
});

test("a worse go at a cup's last race leaves the podium and the trophy as they were won", async ({
  page,
  game,
  site,
}) => {
  await openWithCup(game, site, [[2, 3, 4, 5, 6, 1]]);
  await button(page, "Continue").click();
  const own = page.getByRole("list", { name: "Standings" }).locator(".own .rank");
  await driveToResults(game, 21);
  const place = await own.innerText();
  await button(page, "Again").click();
  await driveToResults(game, 9);
  await expect(page.locator("tbody .own .rank")).toHaveText("6");
  await button(page, "Podium").click();
  await expect(page.getByText("your earlier, better result stands")).toBeVisible();
  await expect(own).toHaveText(place);
  await button(page, "Menu").click();
  await expect(page.getByRole("radiogroup", { name: "Cups" }).getByRole("img")).toHaveText(place);
});

test("one backup carries progress, ghosts, tracks and the language to another browser", async ({
  page,
  browser,
  game,
  site,
}) => {
  await seed(page, only(POCKET));
  await seed(page, JSON.parse(fixture("best-ghost-v1.json")), GHOSTS);
  await page.addInitScript(() => localStorage.setItem("apron-rush/language/1", "en"));
  await begin(game, site);
  await button(page, "Settings").click();
  await importFile(page, fixture("progress-v2.json"));
  const backup = readFileSync(await download(page, button(page, "Export")), "utf8");
  expect(JSON.parse(backup).parts).toEqual(JSON.parse(fixture("backup-parts-v1.json")));

  const other = await (await browser.newContext()).newPage();
  await begin(new Game(other), site);
  await button(other, "Settings").click();
  const damaged = backup.replace('"races":true', '"races":1');
  await expect(await importFile(other, damaged)).toContainText("parts[2].data[0].races should be true or false");
  await expect(other.getByRole("definition").first()).toHaveText("0");
  await expect(await importFile(other, backup)).toContainText("Imported 15 improvements.");
  expect(JSON.parse(readFileSync(await download(other, button(other, "Export")), "utf8"))).toEqual(JSON.parse(backup));
  await expect(await importFile(other, backup.replace('"name":"language"', '"name":"career"'))).toContainText(
    /nothing newer or better.*“career” is from a newer/,
  );

  await other.keyboard.press("Escape");
  await openEditor(other);
  await rename(other, "Changed");
  await button(other, "Menu").click();
  await button(other, "Settings").click();
  await expect(await importFile(other, backup)).toContainText("both versions are kept: Pocket");
  await expect(await importFile(other, backup)).toContainText("nothing newer or better");
  expect((await cards(other)).map(({ name }) => name).sort()).toEqual(["Changed", "Pocket"]);
  expect(Object.keys(await stored(other, GHOSTS))).toHaveLength(1);
  await other.context().close();
});

test("a tab whose track was changed or binned elsewhere says so, and sends what it shows", async ({
  page,
  context,
  game,
  site,
}) => {
  await seed(page, only(POCKET));
  await begin(game, site);
  await openEditor(page);
  const drawing = new Drawing(page);
  const link = await drawing.link();
  const other = await context.newPage();
  await begin(new Game(other), site);
  await openEditor(other);
  const state = page.getByTestId("save-state");

  await button(other, "My tracks").click();
  await button(other, "Delete: Pocket").click();
  await expect(page.getByText("This track has been put in the bin.")).toBeVisible();
  await expect(state).toHaveText("Not saved");
  await button(other, "Undo").last().click();
  await expect(state).toHaveText("Saved");
  await expect(page.getByText("in the bin")).toHaveCount(0);
  await other.keyboard.press("Escape");

  await rename(other, "Theirs");
  await expect(page.getByText("this is an earlier version")).toBeVisible();
  await expect(state).toHaveText("Not saved");
  expect(await drawing.link()).toBe(link);
  await expect(state).toHaveText("Saved");
  await expect(nameField(page)).toHaveValue("Pocket");
  expect((await cards(page)).map(({ name }) => name).sort()).toEqual(["Pocket", "Theirs"]);

  // The news stands in one column with the page's own notices.
  const news = page.getByRole("status").filter({ hasText: "Both versions are kept" });
  await expect(news).not.toHaveClass(/fault/);
  await expect(page.locator(".notices")).toHaveCount(1);
  await expect(page.locator(".notices")).toContainText("Both versions are kept");
});

test("a dropped picture is kept once, and a stroke may begin on its problem's pin", async ({ page, game, site }) => {
  await begin(game, site);
  await page
    .getByLabel("Open your own picture")
    .setInputFiles({ name: "mine.png", mimeType: "image/png", buffer: smallLoop() });
  await expect(page.getByTestId("time")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Keep").dblclick();
  await expect(page.getByText("is now among your tracks")).toBeVisible();
  await button(page, "Edit").click();
  const drawing = new Drawing(page);
  await expect(drawing.map).toBeVisible();
  expect(await cards(page)).toHaveLength(1);

  await drawing.choose("Tool", "Place");
  await drawing.click([0.5, 0.5]);
  await drawing.choose("Tool", "Brush");
  const pin = page.getByTestId("pin");
  // The bots' report, which may come at any moment, closes it.
  await expect(async () => {
    await pin.click();
    expect(await pin.getAttribute("aria-expanded")).toBe("true");
  }).toPass();
  const before = await drawing.link();
  await pin.hover();
  await page.mouse.down();
  await drawing.hover([0.55, 0.4]);
  await drawing.hover([0.6, 0.4]);
  await page.mouse.up();
  expect(await drawing.link()).not.toBe(before);
});
