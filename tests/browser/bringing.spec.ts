// Drawings that are hard to read, pictures in other formats, and real circuits.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { Drawing, loop } from "./drawing.ts";
import { ROOT, shareOf, test } from "./game.ts";
import { begin, button, cards, download } from "./library.ts";
import { flatColour, plainLoop, SIZE, upload } from "./pictures.ts";

const bring = (page: Page, ...files: ReturnType<typeof upload>[]) =>
  page.getByLabel("Open your own picture").setInputFiles(files);
const racing = (page: Page) => expect(page.getByTestId("place")).toHaveText("6/6");
const svg = (shapes: string, ground = "#fff") =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 500">
    <rect width="800" height="500" fill="${ground}"/><g fill="none" stroke="#223">${shapes}</g></svg>`);
const drawn = (shapes: string, ground?: string) => execFileSync("rsvg-convert", { input: svg(shapes, ground) });
const RING = `<rect x="80" y="80" width="640" height="340" rx="120" stroke-width="44"/>`;

/** A jog of one and a bit laps of an ellipse that is 2.9 km round. */
const JOG = Array.from({ length: 230 }, (_, i) => {
  const turn = (i * Math.PI) / 100;
  return [8.5 + (600 * Math.cos(turn)) / 71_700, 50 + (300 * Math.sin(turn)) / 111_200];
});
const GPX = `<gpx version="1.1"><trk><trkseg>${JOG.map(([lon, lat]) => `<trkpt lat="${lat}" lon="${lon}"/>`).join("")}</trkseg></trk></gpx>`;

test("a doubtful lap is shown with a question, and the other reading is one click away", async ({
  page,
  game,
  site,
}) => {
  const ring = (x: number) => `<ellipse cx="${x}" cy="250" rx="160" ry="190" stroke-width="3"/>`;
  const side = async () => {
    const { paths, metresPerPixel } = await game.outline();
    return (paths[0]?.[0]?.x ?? 0) / metresPerPixel < 400;
  };
  await begin(game, site);
  await bring(page, upload("two.png", drawn(ring(200) + ring(600))));
  await expect(page.getByRole("heading", { name: "Is this the lap?" })).toBeVisible();
  await button(page, "Drive it").click();
  await racing(page);
  const first = await side();
  await page.keyboard.press("KeyI");
  await button(page, "Other lap 1").click();
  await expect.poll(side).toBe(!first);
  await button(page, "First reading").click();
  await expect.poll(side).toBe(first);
});

test("a drag round a picture with no road lays one, which is kept", async ({ page, game, site }) => {
  await begin(game, site);
  await bring(page, upload("blank.png", flatColour("#ffffff")));
  const picture = page.getByRole("button", { name: "The track's picture" });
  await picture.hover();
  const box = await picture.boundingBox();
  if (!box) throw new Error("The picture is not shown.");
  // As a hand does, it runs on past where it began.
  const places = [...loop(0.35, 60), ...loop(0.35, 60).slice(0, 6)];
  for (const [i, [x, y]] of places.entries()) {
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await button(page, "Drive it").click();
  await racing(page);
  const { paths, metresPerPixel } = await game.outline();
  for (const { x, y } of paths[0] ?? []) {
    const [across, down] = [x / metresPerPixel / SIZE.width, y / metresPerPixel / SIZE.height];
    expect(Math.hypot(across - 0.5, down - 0.5)).toBeCloseTo(0.35, 1);
  }
  await page.keyboard.press("Escape");
  await button(page, "Keep").click();
  await expect.poll(async () => (await cards(page)).map(({ name }) => name)).toEqual(["blank"]);
});

test("a WebP and an SVG race", async ({ page, game, site }) => {
  await begin(game, site);
  const webp = await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(800, 500);
      canvas.getContext("2d")?.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp" })).arrayBuffer())];
    },
    [...drawn(RING)],
  );
  for (const file of [upload("a.webp", Buffer.from(webp)), upload("b.svg", svg(RING))]) {
    await bring(page, file);
    await expect.poll(async () => (await game.outline()).name).toBe(file.name[0]);
    expect(Math.abs((await game.outline()).lapMetres - 400)).toBeLessThan(25);
    await page.keyboard.press("Escape");
    await button(page, "Menu").click();
  }
});

test("a GPS track races at its true length, or at racing size", async ({ page, game, site }) => {
  const lap = async () => (await game.outline()).lapMetres;
  await begin(game, site);
  await bring(page, upload("cut.gpx", Buffer.from(GPX.slice(0, 500))));
  await expect(page.getByRole("alert")).toContainText(/cut\.gpx line 1.*cut short/);
  await bring(page, upload("jog.gpx", Buffer.from(GPX)));
  await racing(page);
  expect(Math.abs((await lap()) - 2906)).toBeLessThan(60);
  await page.keyboard.press("Escape");
  await button(page, "Racing size").click();
  await expect.poll(lap).toBeLessThan(1200);
});

test("GeoJSON and a circuit's CSV race too", async ({ page, game, site }) => {
  const csv = JOG.slice(0, 200).map(([lon = 0, lat = 0]) => `${(lon - 8.5) * 2e4},${(lat - 50) * 3e4},6,6`);
  const files = [
    upload("map.geojson", Buffer.from(JSON.stringify({ type: "LineString", coordinates: JOG }))),
    upload("ring.csv", Buffer.from(csv.join("\r\n"))),
  ];
  await begin(game, site);
  for (const file of files) {
    await bring(page, file);
    await expect.poll(async () => (await game.outline()).name).toBe(file.name.split(".")[0]);
    await racing(page);
    await page.keyboard.press("Escape");
    await button(page, "Menu").click();
  }
});

test("a picture stays as its track's art, in the library and in its folder", async ({ page, game, site }) => {
  const pink = async () => shareOf(await game.pixels(), 0xffaacc, 4);
  await begin(game, site);
  await bring(page, upload("pink.png", drawn(RING, "#ffaacc")));
  await racing(page);
  expect(await pink()).toBeLessThan(0.01);
  await page.keyboard.press("KeyI");
  await page.getByRole("checkbox", { name: "Race on the picture itself" }).click();
  await expect.poll(pink).toBeGreaterThan(0.2);
  await button(page, "Keep").click();
  await expect.poll(async () => (await cards(page))[0]?.picture?.use).toBe("art");

  await page.reload();
  await page.getByRole("radio", { name: "Yours" }).check();
  await page.getByRole("radio", { name: "pink" }).check();
  await game.start();
  expect(await pink()).toBeGreaterThan(0.2);
  await page.keyboard.press("Escape");
  await button(page, "Send").click();
  const zip = unzipSync(readFileSync(await download(page, button(page, "Download level folder"))));
  expect(Object.keys(zip).sort()).toEqual(["pink/art.png", "pink/level.ini", "pink/track.png"]);
});

test("a remix keeps art.png, and so does a backup", async ({ page, game, site, browser }) => {
  await begin(game, site);
  await bring(page, upload("art.png", flatColour("#ff00ff")), upload("track.png", plainLoop()));
  await racing(page);
  await page.keyboard.press("Escape");
  await button(page, "Edit").click();
  await expect(page.getByRole("radio", { name: "Race on it" })).toBeChecked();
  await button(page, "Menu").click();
  await game.fromDoor("Settings");
  const backup = await download(page, button(page, "Export"));

  const other = await (await browser.newContext()).newPage();
  await other.goto(site);
  await button(other, "Settings").click();
  await other.getByLabel("Import").setInputFiles(backup);
  await expect.poll(async () => (await cards(other))[0]?.picture?.use).toBe("art");
  await other.close();
});

test("a photograph lies under the editor, to be drawn over", async ({ page, game, site }) => {
  const drawing = new Drawing(page);
  const brightness = () =>
    drawing.map.evaluate((map: HTMLCanvasElement) =>
      map
        .getContext("2d")
        ?.getImageData(map.width / 2, map.height / 2, 1, 1)
        .data.join(),
    );
  await begin(game, site);
  await page
    .getByLabel("Open your own picture")
    .setInputFiles(join(ROOT, "tests/level/misread/photo-squared-paper.jpg"));
  await racing(page);
  await page.keyboard.press("KeyI");
  await button(page, "Draw over it").click();
  await expect(page.getByRole("radio", { name: "Draw over it" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Road", exact: true })).toBeChecked();
  const seen = async () => {
    await game.pass(0);
    return brightness();
  };
  await page.getByRole("radio", { name: "Hidden" }).check();
  const bare = await seen();
  await page.getByRole("radio", { name: "Draw over it" }).check();
  await expect.poll(seen).not.toBe(bare);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("the camera is offered", async ({ page, game, site }) => {
    await begin(game, site);
    const camera = page.getByLabel("Photograph a drawing");
    await expect(camera).toBeVisible();
    await expect(camera).toHaveAttribute("capture", "environment");
  });
});
