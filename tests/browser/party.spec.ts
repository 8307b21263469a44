// Local play, on the halves of the keyboard and on mocked pads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import type { RaceState } from "../../web/engine/exports.ts";
import { expectAccessible } from "./axe.ts";
import { type Game, shareOfRoad, test } from "./game.ts";
import { Pad } from "./pads.ts";
import { smallLoop } from "./pictures.ts";

const HALVES = [
  { up: "KeyW", left: "KeyA", right: "KeyD" },
  { up: "ArrowUp", left: "ArrowLeft", right: "ArrowRight" },
];

test.use({ viewport: { width: 640, height: 400 } });

function level(name: string, more = ""): { folder: string; picture: Buffer; ini: string } {
  return { folder: name, picture: smallLoop(), ini: `scale = 0.2\nstart = 260,80,0\nlaps = 1\n${more}` };
}

async function joinOnHalves(game: Game): Promise<Locator> {
  const { page } = game;
  await game.fromDoor("Local play");
  const board = page.getByRole("dialog", { name: "Local play" });
  await expect(board.getByRole("button", { name: "Waiting for two players" })).toBeDisabled();
  await page.keyboard.press("KeyW");
  await page.keyboard.press("ArrowUp");
  return board;
}

/** Steers those carts round the lap, the first on the left half and the second on the right. */
async function driveUntil(game: Game, carts: number[], done: (state: RaceState) => boolean): Promise<void> {
  const lap = (await game.outline()).paths[0] ?? [];
  let state = await game.pass(3, false);
  while (!done(state)) {
    const keys = carts.flatMap((index, half) => {
      const cart = state.carts[index];
      const { up = "", left = "", right = "" } = HALVES[half] ?? {};
      if (!cart) return [];
      const gaps = lap.map((point) => Math.hypot(point.x - cart.x, point.y - cart.y));
      const target = lap[(gaps.indexOf(Math.min(...gaps)) + 4) % lap.length] ?? cart;
      const angle = Math.atan2(target.y - cart.y, target.x - cart.x) - cart.heading;
      const turn = Math.atan2(Math.sin(angle), Math.cos(angle));
      return [...(cart.speed < 14 ? [up] : []), ...(Math.abs(turn) > 0.15 ? [turn > 0 ? right : left] : [])];
    });
    await game.hold(...keys);
    state = await game.pass(0.15, false);
  }
  await game.hold();
}

test("each view's prompts name its own keys, and its slipstream covers no counter", async ({ page, game, site }) => {
  await page.setViewportSize({ width: 1000, height: 640 });
  await game.open(site);
  await joinOnHalves(game);
  await page.keyboard.press("Enter");
  await page.getByTestId("countdown-2").waitFor();
  await game.hold("KeyW", "ArrowUp");
  await game.pass(5.5);
  await expect(page.getByTestId("prompt-1").locator("kbd")).toHaveText("Space");
  await expect(page.getByTestId("prompt-2").locator("kbd")).toHaveText("/");
  const view = page.locator(".view-hud").first();
  const [tally, towed] = [await view.locator(".tally").boundingBox(), await view.locator(".towed").boundingBox()];
  expect(towed.y).toBeGreaterThan(tally.y + tally.height);
});

test("four join on halves and pads, each drives their own cart, and a lost pad pauses", async ({
  page,
  game,
  site,
}) => {
  await game.serveLevels([level("ring")]);
  await game.open(site);
  const [first, second, fifth] = [await Pad.plug(game, 0), await Pad.plug(game, 1), await Pad.plug(game, 2)];
  const board = await joinOnHalves(game);
  await first.tap("A", "B");
  await expect(board.locator(".taken")).toHaveCount(2);
  await second.tap("A", "Right");
  await first.tap("A");
  await fifth.tap("A");
  await expect(board.locator(".taken small")).toHaveText(["Left keys", "Right keys", "Gamepad 2", "Gamepad 1"]);
  await expect(board.locator(".taken strong")).toHaveText(["Tug", "Tug", "Drifter", "Tug"]);
  await expectAccessible(page, "the joining board");

  await second.tap("A");
  await expect(page.getByTestId("place-1")).toHaveText("3/6");
  await expect(page.getByTestId("place-4")).toHaveText("6/6");
  await game.pass(3, false);
  await game.hold("KeyW", "ArrowDown");
  await second.hold(["Left"]);
  await first.hold(["Right"]);
  await fifth.hold(["RT"]);
  const { carts } = await game.pass(0.1, false);
  expect(carts.slice(2).map(({ keys }) => keys)).toEqual([1, 2, 4, 8]);
  await game.hold();
  await expectAccessible(page, "four views");

  const pixels = await game.pixels();
  const row = (y: number, half: number): Buffer =>
    pixels.subarray(4 * (640 * y + 320 * half), 4 * (640 * y + 320 * (half + 1)));
  for (const y of [104, 304]) for (const half of [0, 1]) expect(shareOfRoad(row(y, half))).toBeGreaterThan(0.1);

  await second.unplug();
  const pause = page.getByRole("dialog", { name: "Paused" });
  await expect(pause.getByRole("alert")).toContainText("Player 3’s gamepad is unplugged");
  const { frame } = await game.state();
  expect((await game.pass(0.5, false)).frame).toBe(frame);
  const again = await Pad.plug(game, 3);
  await expect(pause.getByRole("alert")).toHaveCount(0);
  await first.tap("Start");
  await again.hold(["RT"]);
  expect((await game.pass(0.1, false)).carts[4]?.keys).toBe(1);
  await again.tap("Start");
  await expect(pause).toBeVisible();
});

test("a saved cup for two goes on to its podium, waits only so long, and leaves the solo cup and records alone", async ({
  page,
  game,
  site,
}) => {
  await game.serveLevels([
    level("first", "cup = 2\ndifficulty = 1"),
    level("second", "cup = 2\ndifficulty = 2"),
    level("third", "cup = 2\ndifficulty = 3"),
  ]);
  const fixture = join(import.meta.dirname, "fixtures/party-cup-v1.json");
  const exported = async (): Promise<
    Record<string, unknown> & { savedCups: { value: { people: number; places: number[][] } }[] }
  > => {
    await game.fromDoor("Settings");
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).click();
    const save = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    await page.keyboard.press("Escape");
    return save;
  };
  const standing = (name: string): Locator =>
    page.getByRole("list", { name: "Standings" }).locator(".own", { hasText: name });
  await game.open(site);
  await game.fromDoor("Settings");
  await page.getByLabel("Import").setInputFiles(fixture);
  await page.getByRole("status").filter({ hasText: "Imported" }).waitFor();
  await page.keyboard.press("Escape");
  await game.chooseClassic();
  await page.getByRole("radio", { name: "Easy" }).check();
  const board = await joinOnHalves(game);
  await board.getByRole("radio", { name: "Cup" }).check();
  await board.getByRole("button", { name: "Start: Hall Cup, 2 of 3" }).click();

  // They have changed places on the grid. Player 2 never moves.
  await expect(page.getByTestId("place-1")).toHaveText("6/6");
  await driveUntil(game, [5], ({ finished }) => finished);
  await game.pass(12, false);
  await expect(page.getByRole("region", { name: "Player 1" })).toContainText(/place|win/);
  await expect(page.getByRole("region", { name: "Player 2" })).toContainText("Last call");
  const { place } = await game.pass(10.5, false);
  await expect(page.locator("tbody .own").last()).toContainText(/Player 2.*Delayed/);
  await expect(standing("Player 1").locator("b")).toHaveText(String(7 + ([10, 7, 5, 3, 2][place - 1] ?? 0)));
  await expect(standing("Player 2").locator("b")).toHaveText("11");
  await expectAccessible(page, "a party's results");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download replay" }).click();
  const replay = await (await download).path();
  await page.keyboard.press("Escape");
  const { records, savedCups } = await exported();
  expect(records).toEqual([]);
  const savedFor = (people: number): { places: number[][] } | undefined =>
    savedCups.find(({ value }) => value.people === people)?.value;
  expect(savedFor(1)).toMatchObject(JSON.parse(readFileSync(fixture, "utf8")).cupInProgress.value);
  expect(savedFor(2)?.places[1]?.slice(4)).toEqual([place, 6]);

  await page.getByRole("button", { name: "Continue" }).click();
  await expect(page.getByTestId("place-1")).toHaveText("5/6");
  await driveUntil(game, [4, 5], ({ phase }) => phase === "results");
  await game.settle();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Podium" }).locator(".cup-standings .own")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(0);
  await game.fromDoor("Play alone");
  await expect(page.getByRole("button", { name: "Continue" })).toBeVisible();
  expect((await exported()).cups).toEqual([]);

  await game.panel("more");
  await page.getByLabel("Open a replay").setInputFiles(replay);
  await expect(page.locator(".order .name").filter({ hasText: /^Player [12]$/ })).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Take over" })).toBeVisible();
});

test("a pad that has joined reaches the modes, and the track and rivals", async ({ game, site }) => {
  await game.open(site);
  const board = await joinOnHalves(game);
  const pad = await Pad.plug(game);
  await pad.tap("A");
  await expect(board.locator(".seat.taken")).toHaveCount(3);
  await pad.choose(board.getByRole("radio", { name: "Elimination" }));
  await expect(board.getByRole("radio", { name: "Elimination" })).toBeChecked();
  const away = board.getByRole("button", { name: "Track and rivals" });
  await expect(away).toHaveText("Track and rivals");
  await pad.choose(away);
  await expect(board).toBeHidden();
  await game.fromDoor("Local play");
  await expect(board.locator(".seat.taken")).toHaveCount(3);
});
