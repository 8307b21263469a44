import { expect } from "@playwright/test";
import { test } from "./game.ts";

test("a loading bar shows until the game is ready", async ({ page, game, site }) => {
  await game.holdTheClock();
  const listing = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/index.json", (route) => resolve(() => route.continue()));
  });
  await page.goto(site);
  const release = await listing;
  const bar = page.getByRole("progressbar", { name: "Loading" });
  expect(await bar.evaluate((element: HTMLProgressElement) => element.value)).toBeCloseTo(0.85);
  await release();
  await expect(page.getByRole("button", { name: "Race" })).toBeVisible();
  await expect(bar).toBeHidden();
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a browser without WebGL is told so", async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebGL");
});

const FAILURES = [
  { file: "**/*.wasm", answer: { status: 404 }, message: "engine.wasm: the server answered 404" },
  { file: "**/*.wasm", answer: { body: "<html>" }, message: "engine.wasm: it arrived damaged" },
  { file: "**/index.json", answer: { body: "<html>" }, message: "index.json: it arrived damaged" },
  { file: "**/worker-*.js", answer: { status: 404 }, message: "Could not load worker.js" },
];

for (const { file, answer, message } of FAILURES) {
  test(`a file that fails to load is named: ${message}`, async ({ page, site }) => {
    await page.route(file, (route) => route.fulfill(answer));
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("a track that fails to load is named, and is fetched again on the next try", async ({ page, game, site }) => {
  await page.route("**/track.png*", (route) => route.abort());
  await game.open(site);
  await expect(page.getByRole("alert")).toContainText(/Could not load \S+\/track\.png/);
  await page.unrouteAll();
  await game.start();
  await expect(page.getByRole("alert")).toBeHidden();
});
