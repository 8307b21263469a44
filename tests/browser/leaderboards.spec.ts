// Leaderboards in the page, against the real server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { driverOn } from "../server/runs.ts";
import { api, rigFixture } from "../server/serve.ts";
import { expectAccessible } from "./axe.ts";
import { test as base } from "./game.ts";
import { button, download } from "./library.ts";

const test = base.extend({
  rig: rigFixture,
  server: async ({ rig }, use) => use(await rig.server()),
  // Fourteen players' times on the ring, which is the page's only level.
  board: async ({ rig, server, game }, use) => {
    const folder = join(rig.levels, "ring");
    const ring = await driverOn(folder, "ring");
    let answer = { board: "" };
    for (let i = 0; i < 14; i++) {
      const { secret } = await api(server.url, "players", { body: { name: `<b>P${i}</b>` } });
      answer = await api(server.url, "runs", { body: ring.drive(i, { speed: 13 + i / 4 }).bytes, secret });
    }
    const [picture, ini] = ["track.png", "level.ini"].map((name) => readFileSync(join(folder, name)));
    await game.serveLevels([{ folder: "ring", picture, ini: `${ini}cup = 1` }]);
    await use(() => api(server.url, `boards/${answer.board}`));
  },
});

async function trial(game, speed) {
  await game.driveToFlag(speed, 0.1);
  await game.settle();
}

test("nothing is sent until the player agrees; then their rank shows, and any row is raced in one press", async ({
  page,
  game,
  server,
  board,
}) => {
  const posts = [];
  page.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
  await game.open(server.url);
  await game.start("Time trial");
  await trial(game, 9);
  const rows = page.getByRole("list", { name: "Leaderboard" }).getByRole("listitem");
  await expect(rows).toHaveCount(10);
  expect(posts).toEqual([]);
  await page.getByLabel("Your name").fill("Zoë");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("rank")).toHaveText("Rank 15 of 15 · top 100%");
  await expect(rows).toHaveCount(13);
  await expect(rows.last()).toContainText(await page.locator(".own .total").textContent());
  await expectAccessible(page);

  const listed = (await board()).rows;
  await page.getByRole("button", { name: `Race ${listed[13].name}` }).click();
  await expect(page.locator(".ghost-line").first()).toHaveText(new RegExp(`^${listed[13].name}${listed[13].time}$`));
  await trial(game, 11);
  await rows.first().getByRole("button").click();
  await expect(page.locator(".ghost-line").first()).toContainText(listed[0].name);

  await game.closeTracks();
  await page.goto(`${server.url}?run=${listed[3].run}`);
  await expect(page.locator(".ghost-line").first()).toContainText(listed[3].name);
});

test("a run made offline is sent later, the backup carries the player, and all can be deleted", async ({
  page,
  game,
  server,
  board,
}) => {
  await game.open(server.url);
  await game.start("Time trial");
  await server.stop();
  await trial(game, 9);
  await page.getByLabel("Your name").fill("Zoë");
  await button(page, "Send my time").click();
  await expect(page.getByText("will be sent")).toBeVisible();
  await server.start();
  await game.open(server.url);
  await expect.poll(async () => (await board()).rows.at(-1).name).toBe("Zoë");

  await button(page, "Leaderboard").click();
  await page
    .getByRole("button", { name: /^Report/ })
    .first()
    .click();
  await expect.poll(() => server.operate("reports").lines.length).toBe(1);
  await page.getByLabel("Cart").selectOption("Hover");
  await expect(page.getByText("No times yet")).toBeVisible();
  await button(page, "Close").click();

  await game.fromDoor("Settings");
  expect(readFileSync(await download(page, button(page, "Export")), "utf8")).toContain("boards.secret");
  await page.getByLabel("Your name").fill("Zed");
  await button(page, "Rename").click();
  await expect.poll(async () => (await board()).rows.at(-1).name).toBe("Zed");
  await button(page, "Delete my name and times").click();
  await page.getByRole("button", { name: "for good" }).click();
  await expect(page.getByText("holds nothing")).toBeVisible();
  expect((await board()).total).toBe(14);
});

test("today's flight is listed on the first screen, and raced from there", async ({ page, game, server }) => {
  await page.setViewportSize({ width: 1000, height: 600 });
  await game.arrive(server.url);
  const board = page.getByRole("region", { name: "Leaderboard" });
  await expect(board).toContainText("No times yet");
  await game.panel("flight");
  await page.locator(".ticket .primary").click();
  await expect(page.getByTestId("time")).toBeVisible();
  await trial(game, 13);
  await page.getByLabel("Your name").fill("Zoë");
  await button(page, "Send my time").click();
  await expect(page.getByTestId("rank")).toContainText("Rank 1 of 1");
  await game.arrive(server.url);
  await board.getByRole("button", { name: "Zoë" }).click();
  await expect(page.locator(".ghost-line").first()).toContainText("Zoë");
});
