// Where the editor meets the rest of the game.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Drawing } from "./drawing.ts";
import { test } from "./game.ts";
import { begin, button, only, POCKET, seed } from "./library.ts";
import { Pad } from "./pads.ts";

test.use({ viewport: { width: 1000, height: 620 } });

test.beforeEach(async ({ page, game, site }) => {
  await seed(page, only(POCKET));
  await begin(game, site);
});

test("a test drive sets no record, even when it is restarted", async ({ page, game }) => {
  await new Drawing(page).open();
  await button(page, "Test drive").click();
  await expect(page.getByTestId("time")).toBeVisible();
  await page.keyboard.press("Backspace");
  await game.pass(3, false);
  await game.driveUntil(({ lapsDone }) => lapsDone > 0, 14, undefined, 0.2);
  await game.hold();
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  const [save] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(JSON.parse(readFileSync(await save.path(), "utf8")).records).toEqual([]);
});

test("a failed opening leaves no draft open, and a race gives the menu its choices back", async ({ page }) => {
  const choices = [
    page.getByRole("radio", { name: "Time trial" }),
    ...["Reverse", "Mirror"].map((name) => page.getByRole("checkbox", { name })),
  ];
  await expect(page.getByLabel("Open your own picture")).toHaveAttribute("accept", /^image\/\*,.*\.ini,\.zip/);
  for (const choice of choices) await choice.check();

  // An open draft waits for the page to be left.
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
  const waiting = async (): Promise<number> => {
    const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId ?? "" });
    return listeners.filter(({ type }) => type === "pagehide").length;
  };
  const before = await waiting();
  await page.route("**/editor*.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await button(page, "Editor").click();
  await expect(page.getByRole("alert")).toContainText("404");
  await new Drawing(page).open();
  expect(await waiting()).toBe(before + 1);

  await button(page, "Race bots").click();
  await expect(page.getByTestId("place")).toHaveText("6/6");
  await page.keyboard.press("Escape");
  await button(page, "Back to the editor").click();
  await button(page, "Menu").click();
  for (const choice of choices) await expect(choice).toBeChecked();
});

test("a pad's B closes the list of keys, and only then the editor", async ({ page, game }) => {
  const drawing = new Drawing(page);
  await drawing.open();
  const pad = await Pad.plug(game);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await pad.tap("B");
  await expect(page.locator("dialog")).toHaveCount(0);
  expect(await drawing.map.count()).toBe(1);
  await pad.tap("B");
  await expect(button(page, "Editor")).toBeVisible();
});

test("an editor that has been left is let go of", async ({ page, game }) => {
  const drawing = new Drawing(page);
  const devtools = await page.context().newCDPSession(page);
  const maps = await page.evaluateHandle((): WeakRef<Element>[] => []);
  const visits = 3;
  for (let visit = 0; visit < visits; visit++) {
    await drawing.open();
    await game.pass(0, false);
    await maps.evaluate((maps) => maps.push(new WeakRef(document.querySelector(".editor-map") as Element)));
    await page.evaluate(() => document.querySelector<HTMLElement>(".editor-top button")?.click());
    await expect(button(page, "Editor")).toBeVisible();
    await game.pass(0, false);
  }
  for (let round = 0; round < 2; round++) await devtools.send("HeapProfiler.collectGarbage");
  // The browser may still know the last one as what had the focus.
  expect(await maps.evaluate((maps) => maps.slice(0, -1).filter((map) => map.deref()).length)).toBe(0);
});
