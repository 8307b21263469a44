import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { player, shareOf, shareOfRoad, test } from "./game.ts";
import { brokenLoop, flatColour, GAP, plainLoop, SIZE, twoLoops, upload } from "./pictures.ts";

/** Lets go of a file over the page. `bytes` is its content, or the size of a file of zeros. */
function drop(page: Page, name: string, bytes: Buffer | number): Promise<void> {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([typeof content === "number" ? new Uint8Array(content) : Uint8Array.from(content)], fileName),
      );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, typeof bytes === "number" ? bytes : [...bytes]] as const,
  );
}

test("a dropped picture is raced on at once", async ({ page, game, site }) => {
  await game.open(site);
  await drop(page, "my loop.png", plainLoop());
  await expect(page.getByTestId("place")).toHaveText("6/6");
  expect((await game.outline()).name).toBe("my loop");
  await page.keyboard.press("KeyI");
  await expect(page.getByText("No problems found")).toBeVisible();
});

test("level.ini and art.png chosen with a picture apply, and their text stays text", async ({ page, game, site }) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open(site);
  await page
    .getByLabel("Open your own picture")
    .setInputFiles([
      upload("art.png", flatColour("#ff00ff")),
      upload("level.ini", Buffer.from(`name = ${name}\nlaps = 7\nlapz = 2\n`)),
      upload("loop.png", plainLoop()),
    ]);
  await expect(page.getByTestId("lap")).toHaveText("1/7");
  const pixels = await game.pixels();
  expect(shareOf(pixels, 0xff00ff)).toBeGreaterThan(0.5);
  expect(shareOfRoad(pixels)).toBeLessThan(0.005);
  await page.getByRole("button", { name: "Inspect: 1 problem" }).click();
  await expect(page.getByRole("heading")).toHaveText(name);
  await expect(page.getByTestId("problem")).toContainText(/lapz.*laps/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the gap in a loop is pinned on the picture, and the loop can be test-driven", async ({ page, game, site }) => {
  await game.open(site);
  await drop(page, "broken.png", brokenLoop());
  await expect(page.getByTestId("problem").first()).toContainText(/loop/);
  const pin = await page.getByTestId("pin").first().boundingBox();
  const picture = await page.getByRole("button", { name: "picture" }).boundingBox();
  if (!pin || !picture) throw new Error("The picture and its pin are not shown.");
  const scale = SIZE.width / picture.width;
  const point = { x: (pin.x - picture.x) * scale, y: (pin.y + pin.height - picture.y) * scale };
  expect(Math.hypot(point.x - GAP.x, point.y - GAP.y)).toBeLessThan(30);

  await page.getByRole("button", { name: "Test drive" }).click();
  await game.hold("ArrowUp");
  expect(player(await game.pass(1)).speed).toBeGreaterThan(5);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByRole("button", { name: "Race" })).toBeVisible();
});

test("a click on the picture chooses the road", async ({ page, game, site }) => {
  const cartPixel = async (): Promise<number> => player(await game.state()).x / (await game.outline()).metresPerPixel;
  await game.open(site);
  await drop(page, "two.png", twoLoops());
  await expect(page.getByTestId("place")).toHaveText("6/6");
  expect(await cartPixel()).toBeLessThan(480);
  await page.keyboard.press("KeyI");
  const picture = page.getByRole("button", { name: "picture" });
  const scale = ((await picture.boundingBox())?.width ?? 0) / SIZE.width;
  await picture.click({ position: { x: 750 * scale, y: 250 * scale } });
  await expect.poll(cartPixel).toBeGreaterThan(480);
  await page.getByRole("button", { name: "Drive it" }).click();
  await expect(page.getByTestId("place")).toHaveText("6/6");
  expect(await cartPixel()).toBeGreaterThan(480);
});

test("files that are no track give their message, and the page plays on", async ({ page, game, site }) => {
  const files: [string, Buffer | number, RegExp][] = [
    ["empty.png", 0, /empty\.png.*empty/],
    ["cut.png", plainLoop().subarray(0, 600), /cut\.png/],
    ["photo.webp", Buffer.from("RIFF\x20\0\0\0WEBPVP8 and so on", "latin1"), /WebP.*PNG/],
    ["blank.png", flatColour("#ffffff"), /road|blank/],
    ["huge.png", 64 * 2 ** 20 + 1, /huge\.png is larger than 64 MB/],
    ["level.ini", Buffer.from("laps = 2"), /no picture/],
  ];
  await game.open(site);
  for (const [name, bytes, message] of files) {
    await drop(page, name, bytes);
    await expect(page.getByTestId("problem").or(page.getByRole("alert")).first()).toContainText(message);
  }
  await drop(page, "loop.png", plainLoop());
  await expect(page.getByTestId("place")).toHaveText("6/6");
});

test("under `make run`, saves under levels/ reach the page and keep the cart's place", async ({
  page,
  game,
  workbench,
}) => {
  await game.open(workbench.address);
  const folder = join(workbench.levels, "my track");
  const picture = join(folder, "track.png");
  mkdirSync(folder);
  writeFileSync(join(folder, "level.ini"), "name = Fresh Paint\nscale = 0.2\nstart = 250,80,0\n");
  writeFileSync(picture, plainLoop());
  await page.getByRole("radio", { name: "Fresh Paint" }).check();
  await game.start("Practice");
  await game.hold("ArrowUp");
  const before = player(await game.pass(1.5));
  const lapMetres = async (): Promise<number> => (await game.outline()).lapMetres;
  const longLap = await lapMetres();

  writeFileSync(picture, plainLoop(500));
  await expect.poll(lapMetres).toBeLessThan(longLap - 40);
  const after = player(await game.state());
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(0.01);
  expect(after.speed).toBe(before.speed);

  const shortLap = await lapMetres();
  const saves: [Buffer, RegExp][] = [
    [readFileSync(picture).subarray(0, 600), /last good save.*track\.png/],
    [brokenLoop(), /last good save.*loop/],
  ];
  for (const [bytes, why] of saves) {
    writeFileSync(picture, bytes);
    await expect(page.getByRole("alert")).toContainText(why);
    expect(await lapMetres()).toBe(shortLap);
  }

  writeFileSync(picture, plainLoop());
  await expect.poll(lapMetres).toBe(longLap);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(player(await game.pass(0.5)).x).toBeGreaterThan(before.x + 1);
});
