// Rush on the page and in the editor.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { Drawing, loop } from "./drawing.ts";
import { APRON, player, test } from "./game.ts";
import { button, fixture, seed } from "./library.ts";
import { driveToResults, openRings } from "./ring.ts";

const BUS = "laps = 1\ntraffic = bus 200,20; 200,170";

test("Rush is the default: a press throws one bag, traffic is signalled, and Classic has neither", async ({
  page,
  game,
  site,
}) => {
  await openRings(game, site, BUS);
  await game.start("Practice");
  await expect(page.getByTestId("bags")).toHaveAccessibleName("Bags: 3 of 5");
  await game.hold("Space");
  expect(player(await game.pass(0.5)).speed).toBeGreaterThan(3);
  await game.hold();
  await expect(page.getByTestId("bags")).toHaveAccessibleName("Bags: 2 of 5");
  const signals = new Set();
  for (let second = 0; second < 12; second++) signals.add((await game.pass(1, false)).traffic[0]?.signal);
  expect(signals).toEqual(new Set([true, false]));

  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await game.start();
  expect((await game.pass(1)).traffic).toEqual([]);
  await expect(page.getByTestId("bags")).toBeHidden();
});

test("a returning player is told where Classic is, once", async ({ page, game, site }) => {
  await seed(
    page,
    { "apron-rush/save/1": fixture("progress-v1.json") },
    { database: "apron-rush-progress", store: "saves" },
  );
  await game.open(site);
  await button(page, "Play Classic").click();
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await expect(button(page, "Play Classic")).toBeHidden();
});

test("Rush's medals are set by the chosen cart, and Classic's by the Tug", async ({ page, game, site }) => {
  await openRings(game, site);
  const targets = page.getByTestId("targets");
  await page.getByRole("radio", { name: "Time trial" }).check();
  const tug = await targets.innerText();
  await game.chooseCart("Hauler");
  await expect(targets).not.toHaveText(tug, { useInnerText: true });
  await page.getByRole("radio", { name: "Classic" }).check();
  await game.start();
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  const classic = await targets.innerText();
  await game.chooseCart("Tug");
  await game.start();
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await expect(targets).toHaveText(classic, { useInnerText: true });
});

test("traffic is laid, dragged and timed in the editor, and a run through it verifies natively", async ({
  page,
  game,
  site,
}) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  await drawing.drag(loop(0.2));
  await drawing.read();
  const plain = await drawing.link();
  await drawing.choose("Tool", "Traffic");
  await drawing.choose("What moves", "Baggage train");
  await drawing.drag([
    [0.5, 0.5],
    [0.5, 0.85],
  ]);
  await drawing.type("A run every", 14);
  await drawing.type("Race clock", 3);
  const laid = await drawing.link();
  expect(laid).not.toBe(plain);
  await drawing.drag([
    [0.5, 0.85],
    [0.55, 0.85],
  ]);
  await expect(drawing.field("A run every")).toHaveValue("14");
  expect(await drawing.link()).not.toBe(laid);
  await page.keyboard.press("Control+z");
  expect(await drawing.link()).toBe(laid);

  await drawing.read();
  await drawing.button("Race bots").click();
  await expect(page.getByTestId("time")).toHaveText("0:00.00");
  expect((await game.pass(0)).traffic).toHaveLength(1);
  await driveToResults(game);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download replay").click()]);
  const report = JSON.parse(execFileSync(APRON, ["replay", await file.path(), "--json"], { encoding: "utf8" }));
  expect(report).toMatchObject({ verified: true, fair: true, rules: "rush", traffic: 1 });
});
