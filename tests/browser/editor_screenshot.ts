// Builds three tracks in the editor of the built site, for the pictures in docs/authors/editor.md.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { Drawing, type Place, path } from "./drawing.ts";
import { type Game, ROOT, test } from "./game.ts";

test.use({ viewport: { width: 1280, height: 720 } });

async function photograph(page: Page, game: Game, name: string): Promise<void> {
  await expect(page.getByTestId("standing")).not.toHaveText(/…/);
  await expect(page.getByTestId("save-state")).toHaveText("Saved");
  // A sharp picture of a view that has moved is asked for after a moment.
  await page.waitForTimeout(1500);
  await game.pass(0);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 60 });
  writeFileSync(join(ROOT, `docs/images/editor-${name}.webp`), Buffer.from(data, "base64"));
}

async function name(page: Page, words: string): Promise<void> {
  await page.getByRole("textbox", { name: "Name of the track" }).fill(words);
  await page.keyboard.press("Enter");
}

async function put(drawing: Drawing, thing: string, ...places: Place[]): Promise<void> {
  await drawing.choose("Tool", "Place");
  await drawing.choose("Thing to place", thing);
  await drawing.click(...places);
}

async function paint(drawing: Drawing, tool: "Brush" | "Line", what: string, ...strokes: Place[][]): Promise<void> {
  await drawing.choose("Tool", tool);
  await drawing.choose("Paint", what);
  for (const stroke of strokes) await drawing.drag(stroke);
}

test("docs/images/editor-road.webp", async ({ page, game, site }) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  const eight = Array.from({ length: 70 }, (_, i): Place => {
    const turn = (2 * Math.PI * i) / 72;
    const shake = 0.004 * Math.sin(17 * i);
    return [0.5 + 0.38 * Math.cos(turn) + shake, 0.5 + (0.24 + 0.06 * Math.cos(turn)) * Math.sin(2 * turn) - shake];
  });
  await drawing.drag(eight);
  await name(page, "Eight Mile Taxiway");
  await drawing.read();
  await drawing.click([0.5, 0.5]);
  await drawing.drag(path("13.5,40 12,35 10,30"));
  await drawing.type("Width", 16);
  await photograph(page, game, "road");
});

test("docs/images/editor-paint.webp", async ({ page, game, site }) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  await drawing.click(
    ...path(
      "20,12 50,12 82,12 90,24 82,35 58,35 52,44 58,53 82,56 89,72 78,87 50,87 42,75 36,42 30,36 25,44 23,76 16,86 9,76 9,30 20,12",
    ),
  );
  await name(page, "Lost Property");
  await drawing.choose("Theme", "Cargo");
  await drawing.button("Add a side road").click();
  await drawing.click(...path("58,87 40,87 28,87 17,86"));
  await put(drawing, "Ramp", [0.37, 0.87]);
  await paint(drawing, "Line", "Low wall", path("32,80 32,87 32,94"));
  await paint(drawing, "Brush", "Ice", path("78,35 72,35 66,35"));
  await paint(drawing, "Brush", "Belt", path("9,66 8.5,50 9,36"));
  await paint(drawing, "Brush", "Oil", path("70,53 71,53.5 72.5,53"));
  await put(drawing, "Boost pad", [0.72, 0.87]);
  await put(drawing, "Small can", [0.6, 0.11], [0.64, 0.11], [0.68, 0.11]);
  await put(drawing, "Cone", [0.535, 0.4], [0.53, 0.44], [0.535, 0.48]);
  await paint(drawing, "Brush", "Gravel");
  await drawing.choose("Where it paints", "Off road");
  await drawing.drag(path("89,58 92,66 92,76 88,86 83,90"));
  await photograph(page, game, "paint");
});

test("docs/images/editor-remix.webp", async ({ page, game, site }) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  await drawing.button("My tracks").click();
  await page.getByText("Remix one of").click();
  await drawing.button("Gate Maze").click();
  await expect(page.getByRole("textbox", { name: "Name of the track" })).toHaveValue(/Gate Maze/);
  await drawing.choose("Theme", "Night");
  await paint(drawing, "Line", "Road");
  await drawing.type("Size", 4);
  await drawing.drag(path("37,36 43,36 49,36"));
  await put(drawing, "Tower", [0.65, 0.4]);
  await drawing.choose("Tool", "Move");
  await page.getByTestId("pin").first().click();
  await photograph(page, game, "remix");
});
