// Rooms, from a link to the results, against the real server.
import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { rigFixture } from "../server/serve.ts";
import { expectAccessible } from "./axe.ts";
import { test as base } from "./firefox.ts";
import { APRON } from "./game.ts";
import { button, download } from "./library.ts";
import { autopilot, drawNothing } from "./live.ts";
import { smallLoop, upload } from "./pictures.ts";

const test = base.extend({
  rig: rigFixture,
  server: async ({ rig }, use) => use(await rig.server()),
  another: async ({ browser }, use) => {
    const context = await browser.newContext();
    await context.addInitScript(drawNothing);
    await use(await context.newPage());
    await context.close();
  },
});
test.use({ viewport: { width: 640, height: 480 } });
// They mostly wait for the clock.
test.describe.configure({ mode: "parallel" });

const state = (page) => page.evaluate(() => window.apronRush?.state());
const frameOf = async (page) => (await state(page))?.confirmed.frame ?? 0;

/** With a track of the host's own, of so many laps. Gives the link. */
async function createRoom(page: Page, address: string, laps: number) {
  await page.addInitScript(drawNothing);
  await page.goto(address);
  await button(page, "Online").click();
  await page.getByLabel("Your name").fill("<i>Ann</i>");
  await button(page, "Create room").dblclick();
  const ini = Buffer.from(`name = Sent Ring\nscale = 0.2\nlaps = ${laps}`);
  await page
    .getByLabel("Open your own picture")
    .setInputFiles([upload("a.png", smallLoop()), upload("level.ini", ini)]);
  await expect(page.getByTestId("room-track")).toHaveText("Sent Ring");
  await expect(page.getByTestId("room-link")).not.toBeEditable();
  return page.getByTestId("room-link").inputValue();
}

test("Chromium races Firefox at 100 ms, through a reload, a hidden tab, a cut line and the host leaving", async ({
  page,
  game: _,
  tab,
  rig,
  server,
}) => {
  const slow = await rig.delay(server.port, 50);
  const link = await createRoom(page, slow.url, 5);
  await tab.evaluateOnNewDocument(drawNothing);
  await tab.evaluateOnNewDocument(autopilot(0));
  await tab.setViewport({ width: 480, height: 360 });
  await tab.goto(link);
  await expect(page.getByRole("list", { name: "Drivers" }).getByRole("listitem")).toHaveText([
    /<i>Ann<\/i>.*\d\d+ ms/,
    /Player 2/,
  ]);
  await page.addInitScript(autopilot(1));
  await page.evaluate(autopilot(1));
  await button(page, "Start").click();
  await expect.poll(() => frameOf(tab)).toBeGreaterThan(120);

  await page.reload();
  await expect.poll(() => frameOf(page)).toBeGreaterThan(180);
  await expect(page.getByTestId("place")).toHaveText(/\/6/);

  // A hidden tab gets no frames. Its cart races on.
  await page.evaluate(() => {
    const real = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      window.requestAnimationFrame = real;
      return setTimeout(() => real(callback), 3000);
    };
  });
  const before = await frameOf(page);
  await expect.poll(() => frameOf(page)).toBeGreaterThan(before + 200);
  slow.cut();

  const results = page.getByRole("dialog", { name: "Arrivals" });
  await results.waitFor({ timeout: 120_000 });
  await tab.waitForSelector(".results");
  const totals = await results.locator(".total").allTextContents();
  expect(totals.join()).toMatch(/^(\d:\d\d\.\d\d,?){6}$/);
  expect(await tab.$$eval(".results .total", (cells) => cells.map((cell) => cell.textContent))).toEqual(totals);
  const [ours, theirs] = [await page.evaluate("window.hashes"), await tab.evaluate("window.hashes")];
  const shared = Object.keys(ours).filter((frame) => Number(frame) > 0 && frame in theirs);
  expect(shared.length).toBeGreaterThan(10);
  expect(shared.filter((frame) => ours[frame] !== theirs[frame])).toEqual([]);
  expect(await server.metric("apron_desyncs_total")).toBe(0);
  const replay = await download(page, button(page, "Download replay"));
  expect(JSON.parse(execFileSync(APRON, ["replay", replay, "--json"], { encoding: "utf8" })).verified).toBe(true);

  await button(page, "Lobby").click();
  await button(page, "Leave room").click();
  await expect(button(page, "Race")).toBeVisible();
  await tab.waitForFunction(() => document.querySelectorAll(".room-standings li").length === 1);
  await tab.keyboard.press("Enter");
  await tab.waitForSelector("[data-testid=countdown]");
});

test("a start calls players in from practice, a latecomer watches, and a killed server leaves a race against bots", async ({
  page,
  game: _,
  another,
  server,
}) => {
  const link = await createRoom(page, server.url, 3);
  await expectAccessible(page);
  await button(page, "Practise").click();
  await expect(page.getByTestId("time")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Lobby").click();
  await page.evaluate(autopilot(0));
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("countdown")).toBeVisible();

  await another.goto(server.url);
  await button(another, "Online").click();
  await another.getByLabel("Room code").fill(link.slice(-8).toLowerCase().replace(/..../, " $&-"));
  await another.keyboard.press("Enter");
  await expect(another.getByText("You are watching")).toBeVisible();
  await another.keyboard.press("Digit2");
  await expect(page.getByText("Hello!")).toBeVisible();

  await server.stop();
  await expect(page.getByText("Finish the race against bots")).toBeVisible();
  await expect(another.getByText("not answering")).toBeVisible();
  await page.getByRole("dialog", { name: "Arrivals" }).waitFor({ timeout: 120_000 });
  await expect(page.locator(".results .own .total")).toHaveText(/\d:\d\d/);
  await server.start();
  await expect(another.getByRole("alert")).toContainText("no such room");
});

test("two on one screen join together, and one who is removed stays out", async ({
  page,
  game: _,
  another,
  server,
}) => {
  const link = await createRoom(page, server.url, 1);
  await another.goto(link);
  await button(another, "Local play").click();
  await another.getByText("Left keys").waitFor();
  for (const key of ["KeyW", "ArrowUp"]) await another.keyboard.press(key);
  await button(another, "Lobby").click();
  await expect(page.locator(".members li")).toHaveCount(3);
  await button(another, "Practise").click();
  await button(page, "Start").click();
  await expect(another.getByTestId("countdown-2")).toBeVisible();
  await another.keyboard.down("KeyW");
  await expect.poll(async () => (await state(page)).carts.slice(-3).map(({ keys }) => keys)).toEqual([0, 1, 0]);
  await another.keyboard.up("KeyW");

  await page.keyboard.press("Escape");
  await page.goBack();
  await button(page, "Remove Player 2").click();
  await expect(another.getByRole("alert")).toContainText("removed you");
  await another.goto(link);
  await expect(another.getByRole("alert")).toContainText("removed you");
});

test("without a server, offline or out of date, Online says so and fetches nothing before it is asked", async ({
  page,
  game,
  site,
  server,
}) => {
  const scripts = [];
  page.on(
    "response",
    async (response) => response.url().endsWith(".js") && scripts.push(await response.text().catch(() => "")),
  );
  await game.arrive(site);
  expect(scripts.filter((script) => script.includes("consumeSeatReservation"))).toEqual([]);
  await button(page, "Online").click();
  await expect(page.getByText("has no server")).toBeVisible();

  await game.arrive(server.url);
  await button(page, "Online").click();
  await expectAccessible(page);
  await page.route("**/api/rooms", (route) => route.abort());
  await button(page, "Create room").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await page.route("**/api/rooms", (route) => route.continue({ postData: JSON.stringify({ protocol: 0 }) }));
  await button(page, "Create room").click();
  await expect(page.getByRole("alert")).toContainText("older");
  await button(page, "Reload").click();
  await game.start();
});
