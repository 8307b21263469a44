import { expect, type Page } from "@playwright/test";
import { type Game, test } from "./game.ts";
import { smallLoop } from "./pictures.ts";
import { steering } from "./steering.ts";

const SMALL = { width: 240, height: 160 };
const USUAL = { width: 800, height: 600 };

function level(name: string, more = "", width?: number): { folder: string; picture: Buffer; ini: string } {
  return { folder: name, picture: smallLoop(width), ini: `scale = 0.2\nstart = 260,80,0\nlaps = 1\n${more}` };
}

/** In a small window, which keeps software drawing quick. */
async function driveToResults(game: Game, speed = 19): Promise<void> {
  await game.page.setViewportSize(SMALL);
  await game.pass(3);
  await game.driveToFlag(speed, 0.1);
  await game.settle();
  await game.page.setViewportSize(USUAL);
}

/** The store writes when the page is idle, or as it is hidden. */
async function reload(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise((resolve) => requestIdleCallback(resolve));
    const [{ name = "" } = {}] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const reading = opening.result.transaction([...opening.result.objectStoreNames]);
    await new Promise((resolve) => reading.addEventListener("complete", resolve));
  });
  await page.reload();
}

test("a restart on the very frame of the flag keeps the lap's record", async ({ page, game, site }) => {
  await game.serveLevels([level("loop")]);
  await game.open(site);
  await game.start("Time trial");
  await page.setViewportSize(SMALL);
  const keysFor = steering((await game.outline()).paths[0] ?? [], 17);
  // A frame of no length reports to the HUD, so the short one after it does not.
  for (let state = await game.pass(3); !state.finished; state = await game.pass(1 / 30, false)) {
    await game.hold(...keysFor(state));
    await game.pass(0, false);
  }
  await page.keyboard.press("Backspace");
  await page.setViewportSize(USUAL);
  await expect(page.getByTestId("record")).toHaveText(/\d\.\d\d/);
});

test("a time trial's record survives a reload, sets the split, and is labelled once the track changes", async ({
  page,
  game,
  site,
}) => {
  await game.serveLevels([level("ring")]);
  await game.open(site);
  await page.getByRole("radio", { name: "Time trial" }).check();
  await expect(page.getByTestId("targets").getByRole("listitem")).toHaveCount(4);
  await game.start();
  await expect(page.getByTestId("place")).toHaveText("1/1");
  await driveToResults(game, 30);
  await expect(page.getByRole("dialog").getByText("New lap record")).toBeVisible();
  await expect(page.getByRole("dialog").getByText(/(Bronze|Silver|Gold|Ace) medal/)).toBeVisible();
  const lap = (await game.state()).bestLap;

  await reload(page);
  await expect(page.getByTestId("record")).toHaveText(lap);
  await expect(page.locator(".pass").getByRole("img", { name: "medal" })).toBeVisible();
  await game.start("Time trial");
  await game.pass(4);
  await game.hold("ArrowUp");
  await game.pass(2);
  await expect(page.getByTestId("split")).toHaveText(/^\+[01]\.\d\d$/);

  await game.serveLevels([level("ring", "", 280)]);
  await reload(page);
  await expect(page.getByTestId("record")).toHaveText(`${lap} on an older track`);
  const medal = page.locator(".pass").getByRole("img", { name: "medal" });
  await expect(medal).toHaveCount(0);
  await page.getByRole("radio", { name: "Time trial" }).check();
  await expect(page.getByTestId("targets").getByRole("listitem")).toHaveCount(4);
  await expect(page.getByTestId("targets").locator(".won")).toHaveCount(0);

  await game.serveLevels([level("ring")]);
  await page.reload();
  await expect(medal).toBeVisible();
});

test("a cup keeps its rivals and points through a reload, and ends on the podium", async ({ page, game, site }) => {
  await game.serveLevels([
    level("second", "cup = 2\ndifficulty = 2"),
    level("first", "cup = 2\ndifficulty = 1"),
    level("elsewhere", "cup = 3"),
  ]);
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const table = page.getByRole("list", { name: "Standings" });
  const points = async (): Promise<number[]> => (await table.locator("b").allTextContents()).map(Number);
  await game.open(site);
  await game.start("Cup");
  expect((await game.outline()).name).toBe("first");
  await driveToResults(game);
  const names = await table.locator(".name").allTextContents();
  expect(names).toEqual(await page.locator("tbody .name").allTextContents());
  expect(await points()).toEqual([10, 7, 5, 3, 2, 1]);

  await reload(page);
  await page.getByRole("button", { name: "Continue" }).dispatchEvent("click");
  await expect(page.getByTestId("place")).toHaveText("6/6");
  expect((await game.outline()).name).toBe("second");
  await driveToResults(game);
  expect((await table.locator(".name").allTextContents()).toSorted()).toEqual(names.toSorted());
  expect((await points()).reduce((sum, each) => sum + each)).toBe(56);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Podium" }).getByRole("img", { name: "Trophy" })).toHaveCount(3);
  expect(fetched.filter((url) => url.includes("elsewhere/track.png"))).toEqual([]);

  await expect(page.getByRole("button", { name: "Next cup" })).toBeEnabled();
  await page.keyboard.press("KeyN");
  await expect(page.getByTestId("place")).toHaveText("6/6");
  expect((await game.outline()).name).toBe("elsewhere");
});

test("in elimination the last cart is out on each lap, and N goes on to the next track", async ({
  page,
  game,
  site,
}) => {
  await game.serveLevels([level("one"), level("two")]);
  await game.open(site);
  await page.getByRole("slider", { name: "Carts" }).fill("3");
  await game.start("Elimination");
  await page.setViewportSize(SMALL);
  await expect(page.getByTestId("lap")).toHaveText("1/2");
  await game.pass(5);
  await expect(page.locator(".banners").getByText("You are last")).toBeAttached();
  while ((await game.pass(1)).phase !== "results");
  await expect(page.locator("tbody .total")).toHaveText([/^0:/, "Out, lap 2", "Out, lap 1"]);
  await expect(page.locator("tbody .name").last()).toHaveText("You");
  await page.keyboard.press("KeyN");
  await expect.poll(async () => (await game.outline()).name).toBe("two");
});

test("the cart and the volumes are remembered", async ({ page, game, site }) => {
  await game.serveLevels([level("ring")]);
  await game.open(site);
  await game.chooseCart("Hover");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("slider", { name: "Music" }).fill("15");
  await page.keyboard.press("KeyM");
  await reload(page);
  await game.panel("garage");
  await expect(page.getByRole("radio", { name: "Hover" })).toBeChecked();
  // Straight after a reload, click() sometimes never finds the button stable.
  await page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("15");
  await expect(page.getByRole("checkbox", { name: "Mute" })).toBeChecked();
  await expect(page.getByRole("button", { name: "Export" })).toBeVisible();
});
