import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { Key } from "../../web/engine/exports.ts";
import { APRON, Game, ROOT, test } from "./game.ts";
import { fixture, seed, stored } from "./library.ts";
import { smallLoop, upload } from "./pictures.ts";

const SMALL = { width: 240, height: 160 };
const USUAL = { width: 800, height: 600 };
const INI = "scale = 0.2\nstart = 260,80,0\nlaps = 1\n";
const HOSTILE = "<img src=x onerror=a()>";

const ring = (width?: number): Parameters<Game["serveLevels"]>[0] => [
  { folder: "ring", picture: smallLoop(width), ini: INI },
];

function apron(...words: string[]): { verified: boolean; hash: string; carts: { total_s: number }[] } {
  return JSON.parse(execFileSync(APRON, [...words, "--json"], { cwd: ROOT, encoding: "utf8" }));
}

function nativeReplay(bots: number): Buffer<ArrayBuffer> {
  const file = test.info().outputPath("native.apron");
  apron("race", "levels/taxiway", "--bots", String(bots), "--skill", "ace", "--laps", "1", "--record", file);
  return readFileSync(file);
}

/** The file with its body changed and its checksum mended. The body's length takes two bytes. */
function altered(file: Buffer, change: (body: Buffer) => void): Buffer {
  const copy = Buffer.from(file);
  const body = copy.subarray(7, -4);
  change(body);
  copy.writeUInt32LE(crc32(body), copy.length - 4);
  return copy;
}

async function choose(page: Page, bytes: Buffer): Promise<void> {
  await new Game(page).panel("more");
  await page.getByLabel("Open a replay").setInputFiles(upload("race.apron", bytes));
}

/** Returns the time. */
async function finish(game: Game, speed: number): Promise<string> {
  await game.page.setViewportSize(SMALL);
  await game.pass(3);
  await game.driveToFlag(speed, 0.2);
  const { time } = await game.settle();
  await game.page.setViewportSize(USUAL);
  return time;
}

async function download(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("a shared time trial is verified and raced in a clean browser, and its name stays text", async ({
  page,
  game,
  site,
  browser,
}) => {
  await game.serveLevels(ring());
  await game.open(site);
  await page.getByRole("radio", { name: "Time trial" }).check();
  await game.chooseCart("Scooter");
  await page.getByRole("checkbox", { name: "Mirror" }).check();
  await game.start();
  const time = await finish(game, 19);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Your name").fill(HOSTILE);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByLabel("Challenge link")).toHaveValue(link);
  expect(link.length).toBeLessThan(1500);
  await page.getByLabel("Challenge link").press("Escape");
  await expect(page.getByRole("dialog", { name: "Arrivals" })).toBeVisible();

  const friend = new Game(await (await browser.newContext()).newPage());
  await friend.serveLevels(ring());
  await friend.holdTheClock();
  await friend.page.goto(link);
  await expect(friend.page.getByText(`Verified: ${HOSTILE} drove ${time}.`)).toBeVisible();
  await friend.pass(0);
  await expect(friend.page.locator(".ghost-tags")).toHaveText(HOSTILE);
  await expect(friend.page.locator(".minimap .ghost")).toHaveCount(1);
  await expect(friend.page.locator("img")).toHaveCount(0);
  // The same keys give the same time only on the same track and in the same cart.
  expect(await finish(friend, 19)).toBe(time);
  await expect(friend.page.getByTestId("ghost-split").first()).toHaveText(/^\D?0\.00$/);

  await friend.page.goto(link.slice(0, -40));
  await expect(friend.page.getByRole("alert")).toContainText("The link is cut short.");
  await friend.page.goto(link.replace(/.(?=.{30}$)/, (digit) => (digit === "A" ? "B" : "A")));
  await expect(friend.page.getByRole("alert")).toContainText("has been changed");
  await friend.page.reload();
  await expect(friend.page.getByText(`Verified: ${HOSTILE} drove ${time}.`)).toBeVisible();
  await friend.pass(0);
  expect((await friend.pass(4, false)).time).not.toBe("0:00.00");
  await friend.page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `Beat this: ${pasted}!`);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, link);
  await expect(friend.page.getByTestId("time")).toHaveText("0:00.00");
  await friend.page.context().close();
});

test("a stored best ghost is beaten, and outlasts a worse run, a reload and a repainted track", async ({
  page,
  game,
  site,
}) => {
  // Spelled out, because players' ghosts are under these names.
  const place = { database: "apron-rush-ghosts", store: "bests" };
  const key = 'apron-rush/ghost/2/["levels/ring",false,false,1,"classic"]/9ac4af588b9013a2/1';
  const best = page.locator(".ghost-line", { hasText: "Your best" });
  await seed(page, JSON.parse(fixture("best-ghost-v1.json")), place);
  await game.serveLevels(ring());
  await game.open(site);
  await game.chooseClassic();
  await game.start("Time trial");
  await expect(best).toHaveText("Your best0:12.04");
  const time = await finish(game, 19);
  await page.getByRole("checkbox", { name: "Gold" }).check();
  const gold = (await page.getByTestId("targets").getByRole("listitem").nth(2).innerText()).slice(-7);
  await page.getByRole("button", { name: "Again" }).click();
  await expect(best).toContainText(time);
  expect(await stored(page, place)).toEqual({
    ...JSON.parse(fixture("best-ghost-v1.json")),
    [key]: { bytes: { base64: expect.stringMatching(/^QVBSU/) }, date: expect.stringMatching(/^\d{4}-.*Z$/) },
  });
  await expect(page.locator(".ghost-line", { hasText: "Gold" })).toContainText(gold);
  expect((await finish(game, 14)) > time).toBe(true);
  await expect(best.getByTestId("ghost-split")).toHaveText(/^\+\d/);
  await expect(page.locator(".gain-map .lost").first()).toBeAttached();

  await page.reload();
  await game.start("Time trial");
  await expect(best).toHaveText(`Your best${time}`);
  await game.serveLevels(ring(270));
  await page.reload();
  await game.start("Time trial");
  await expect(best).toHaveText(`Your best${time}From an earlier version · unverified`);
});

test("a native replay plays, scrubs with the same rubber both ways, and is taken over", async ({
  page,
  game,
  site,
}) => {
  await game.open(site);
  await choose(page, nativeReplay(3));
  await expect(page.getByText("Verified", { exact: true })).toBeVisible();
  await page.setViewportSize({ width: 480, height: 400 });
  const time = page.getByTestId("replay-time");
  await game.pass(0);
  await game.pass(1);
  await expect(time).toHaveText("0:01.00");
  await expect(page.getByRole("listitem", { name: "Accelerate" })).toHaveClass("held");
  await page.getByRole("radio", { name: "8×" }).check();
  await game.pass(1);
  await page.keyboard.press("Space");
  await game.pass(0.5);
  await expect(time).toHaveText("0:09.00");

  const pictureAt = async (frame: number): Promise<string> => {
    await page.getByLabel("Position").fill(String(frame));
    return createHash("sha1")
      .update(await game.pixels())
      .digest("hex");
  };
  const played = await pictureAt(540);
  const later = await pictureAt(900);
  expect(later).not.toBe(played);
  expect(await pictureAt(540)).toBe(played);
  await pictureAt(100);
  expect(await pictureAt(900)).toBe(later);
  await page.keyboard.press("KeyC");
  expect(await pictureAt(900)).not.toBe(later);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Period");
  await expect(time).toHaveText("0:10.02");

  await page.keyboard.press("Enter");
  await expect(page.getByText("Not a record")).toBeVisible();
  const moment = await game.pass(0);
  await game.hold("ArrowDown");
  const braked = await game.pass(4);
  expect([moment.frame, braked.frame]).toEqual([601, 661]);
  const own = await page.locator(".minimap i").evaluateAll((dots) => dots.findIndex((dot) => dot.matches(".own")));
  expect(own).not.toBe(0);
  expect(braked.carts[own]?.keys).toBe(Key.down);
  await page.keyboard.press("Backspace");
  expect((await game.pass(0)).carts).toEqual(moment.carts);
});

test("an earlier version plays unverified, and a false replay is refused", async ({ page, game, site }) => {
  const file = nativeReplay(1);
  await game.open(site);
  await choose(
    page,
    altered(file, (body) => body.fill(0, body.length - 8)),
  );
  await expect(page.getByRole("alert")).toContainText("Its keys do not give the recorded race");
  await choose(page, Buffer.from("hello"));
  await expect(page.getByRole("alert")).toContainText("race.apron is not an Apron Rush replay.");

  const huge = test.info().outputPath("huge.apron");
  writeFileSync(huge, "");
  truncateSync(huge, 81 * 2 ** 20);
  await page.getByLabel("Open a replay").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("huge.apron is larger than the limit of 80 MB.");

  const earlier = altered(file, (body) => body.writeUInt8(body.readUInt8(0) - 1));
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "old.apron"));
    return transfer;
  }, Array.from(earlier));
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByText("From an earlier version · unverified")).toBeVisible();
  await expect(page.locator(".order .total")).toHaveText(/^0:\d\d\.\d\d$/);
  await expect(page.getByRole("button", { name: "Take over" })).toHaveCount(0);
  const dot = page.locator(".minimap .own");
  const start = await dot.getAttribute("style");
  await game.pass(2);
  await expect(dot).not.toHaveAttribute("style", start ?? "");
  await page.getByRole("button", { name: "Race this ghost" }).click();
  await expect(page.locator(".ghost-line")).toContainText("unverified");
  await expect(page.getByTestId("lap")).toHaveText("1/1");
});

test("a run on a custom track carries it, goes as a file, and verifies natively", async ({ page, game, site }) => {
  await game.open(site);
  await page.getByRole("radio", { name: "Time trial" }).check();
  await page
    .getByLabel("Open your own picture")
    .setInputFiles([upload("mine.png", smallLoop()), upload("level.ini", Buffer.from(INI))]);
  await expect(page.getByTestId("time")).toHaveText("0:00.00");
  await game.pass(0);
  const time = await finish(game, 19);
  await page.keyboard.press("KeyV");
  await expect(page.locator(".order .total")).toHaveText(time);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Send the file instead")).toBeVisible();
  const path = await download(page, "Download file");
  const checked = apron("replay", path);
  expect(checked.verified).toBe(true);
  expect(checked.carts[0]?.total_s).toBeCloseTo(Number(time.slice(2)), 1);

  await page.reload();
  await choose(page, readFileSync(path));
  await expect(page.getByText("Verified", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Race this ghost" }).dispatchEvent("click");
  await expect(page.getByText(`Verified: Friend drove ${time}.`)).toBeVisible();
});
