// The player's tracks in the menu, and on their way to a friend.
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { Game, test } from "./game.ts";
import { begin, button, cards, fixture, key, LIBRARY, nameField, only, POCKET, seed, stored } from "./library.ts";

const FRAGMENT = fixture("track-link-v1.txt").trim();
const SMALL = { width: 240, height: 160 };
const USUAL = { width: 800, height: 600 };

/** Returns the time. */
async function finish(game: Game): Promise<string> {
  await game.page.setViewportSize(SMALL);
  await game.pass(3);
  await game.driveToFlag(14, 0.2);
  const { time } = await game.pass(2.1);
  await game.page.setViewportSize(USUAL);
  return time;
}

function follow(page: Page, fragment: string): Promise<void> {
  return page.evaluate((hash) => location.assign(hash), fragment);
}

test("an own track has records, a ghost and a cup, and its challenge is a track link", async ({
  page,
  game,
  site,
  browser,
}) => {
  await seed(page, LIBRARY);
  await begin(game, site);
  await page.getByRole("radio", { name: "Yours" }).check();
  await expect(page.getByRole("radio", { name: /Half Done Again.*Unfinished/ })).toBeChecked();
  await expect(button(page, "Finish it")).toBeVisible();
  await page.getByRole("radio", { name: "Pocket" }).check();
  await game.start("Time trial");
  const { hash } = await game.outline();
  const time = await finish(game);
  await button(page, "Share").click();
  await page.getByLabel("Your name").fill("Sam");
  await expect(page.getByLabel("Challenge link")).toHaveValue(/#track=.*&by=U2Ft\.1&run=/);
  const challenge = await page.getByLabel("Challenge link").inputValue();
  expect(challenge.length).toBeLessThan(1500);
  await page.getByLabel("Challenge link").press("Escape");
  await button(page, "Menu").click();
  await expect(page.getByRole("radio", { name: `Pocket` })).toHaveAccessibleName(new RegExp(time));

  await button(page, "Send").click();
  await expect(page.getByRole("checkbox", { name: `With your ghost, ${time}` })).toBeChecked();
  const link = await page.getByLabel("Track link").inputValue();
  expect(link.replace(/&run=.*/, "")).toBe(challenge.replace(/&run=.*/, ""));
  await page.keyboard.press("Escape");
  await game.start("Cup");
  await finish(game);
  await expect(page.getByText("Your Cup, 1 of 1")).toBeVisible();

  const friend = new Game(await (await browser.newContext({ viewport: USUAL })).newPage());
  await begin(friend, link);
  await expect(friend.page.getByTestId("draw-out")).toContainText(`A track from SamPocket1 lap · ${time} to beat`);
  await expectAccessible(friend.page, "the draw-out");
  await friend.pass(4);
  await expect(friend.page.getByTestId("draw-out")).toBeVisible();
  await friend.pass(1);
  await expect(friend.page.getByText(`Verified: Sam drove ${time}`)).toBeVisible();
  expect((await friend.outline()).hash).toBe(hash);
  await follow(friend.page, new URL(challenge).hash);
  await friend.page.getByRole("button", { name: "Skip" }).click();
  await expect(friend.page.getByText(`Verified: Sam drove ${time}`)).toBeVisible();
  expect(await cards(friend.page)).toEqual([]);

  // The track has been neither kept nor left chosen, and still outlasts a change of language.
  await friend.page.keyboard.press("Escape");
  await button(friend.page, "Menu").click();
  const shelves = friend.page.locator("input[name=cup]");
  await shelves.first().check();
  await expect(friend.page.getByRole("radio", { name: "Ring" })).toBeChecked();
  expect(await friend.page.evaluate(() => history.state)).toMatchObject({
    "apron-rush/links/1": { open: null, tracks: [...new Set([link, challenge].map((each) => new URL(each).hash))] },
  });
  await button(friend.page, "Settings").click();
  await friend.page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await button(friend.page, "Switch and reload").click();
  await expect(friend.page.locator("html")).toHaveAttribute("lang", "de");
  await expect(shelves).toHaveCount(2);
  await shelves.last().check();
  await expect(friend.page.getByRole("radio", { name: "Pocket" })).toBeChecked();
  await friend.page.context().close();
});

test("links open in a running tab, whole or cut, and keeping one replaces nothing", async ({ page, game, site }) => {
  await seed(page, only(POCKET));
  await begin(game, site);
  await expect(button(page, "Race")).toBeVisible();
  await follow(page, FRAGMENT.slice(0, 40));
  await expect(page.getByRole("alert")).toContainText("track link is cut short or damaged");

  await follow(page, FRAGMENT.slice(0, -30));
  await page.getByTestId("draw-out").click();
  await expect(page.getByRole("alert")).toContainText("ghost in this link is cut short");
  await expect(page.getByTestId("place")).toHaveText("6/6");

  await follow(page, FRAGMENT);
  await expect(page.getByTestId("draw-out")).toContainText("Zoë");
  await page.reload();
  await expect(page.getByTestId("draw-out")).toContainText("Zoë");
  expect(page.url()).toBe(site);
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("time")).toHaveText("0:00.00");
  await expect(page.getByText("Zoë").first()).toBeVisible();
  await page.keyboard.press("Escape");
  for (const _ of ["once", "again"]) {
    await button(page, "Keep").click();
    await expect(page.getByText("“Pocket” is now among your tracks.")).toBeVisible();
  }
  await button(page, "Remix").click();
  await expect(nameField(page)).toHaveValue("Pocket remix");
  expect((await cards(page)).map(({ name }) => name).sort()).toEqual(["Pocket", "Pocket", "Pocket remix"]);
  expect((await stored(page))[key("document", POCKET)]).toEqual(LIBRARY[key("document", POCKET)]);
});

test("with storage forbidden, a link's track is raced and kept for the visit, and the player is told", async ({
  page,
  game,
  site,
}) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
  });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await begin(game, site + FRAGMENT.replace(/&.*/, ""));
  const picture = (): Promise<string> =>
    page.locator(".draw-out canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const blank = await picture();
  await game.pass(0.25);
  const first = await picture();
  await game.pass(1);
  expect([first === blank, first === (await picture())]).toEqual([false, true]);
  await game.pass(2);
  await expect(page.getByTestId("place")).toHaveText("6/6");
  await page.keyboard.press("Escape");
  await button(page, "Keep").click();
  await expect(page.getByText("Download the track before you leave")).toBeVisible();
  await button(page, "Dismiss").last().click();
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Yours" }).dispatchEvent("click");
  await expect(page.getByRole("radio", { name: /Pocket.*1 lap/ })).toBeChecked();
});
