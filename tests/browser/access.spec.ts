// Languages, axe, focus, announcements, reduced motion, the HUD's size and the game's speed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { catalogue as german } from "../../web/text/de/index.ts";
import { expectAccessible } from "./axe.ts";
import { ROOT, test } from "./game.ts";
import { overflowing, RING, walkScreens, withoutFocusRing } from "./screens.ts";

/** The letters and punctuation beyond ASCII, in both cases, because headings are set in capitals. */
function lettersOfCatalogues(): string[] {
  const files = readdirSync(join(ROOT, "web/text"), { recursive: true, withFileTypes: true });
  const all = files.flatMap((file) => (file.isFile() ? readFileSync(join(file.parentPath, file.name), "utf8") : []));
  const text = all.join("");
  return [...new Set(`${text}${text.toUpperCase()}`.match(/(?!\p{ASCII})[\p{L}\p{P}]/gu))];
}

test.describe("in Austria", () => {
  test.use({ locale: "de-AT" });

  test("every screen is German, passes axe, holds and shows the focus, and fits a phone", async ({
    page,
    game,
    site,
  }) => {
    const scripts: string[] = [];
    page.on("request", (request) => scripts.push(request.url()));
    await walkScreens(game, site, german, async (screen) => {
      await expect(page.locator("html")).toHaveAttribute("lang", "de");
      expect.soft(await page.evaluate(() => document.activeElement?.tagName), `focus on ${screen}`).not.toBe("BODY");
      await expectAccessible(page, screen);
      expect.soft(await withoutFocusRing(page), `focus rings on ${screen}`).toEqual([]);
      for (const viewport of [
        { width: 360, height: 640 },
        { width: 800, height: 600 },
      ]) {
        await page.setViewportSize(viewport);
        expect.soft(await overflowing(page), `${screen} at ${viewport.width} px`).toEqual([]);
      }
      // What the engine words: on the page, in a worker, and in its table.
      if (screen === "share") await expect(page.getByRole("dialog")).toContainText(/deine 0:\d\d,\d\d\./);
      if (screen === "bench") await expect(page.getByText("Haftung auf Eis, verglichen mit")).toBeVisible();
      if (screen === "inspector")
        await expect(page.getByTestId("problem")).toHaveText([
          "level.ini, Zeile 1: Der Schlüssel „lapz“ ist unbekannt und wurde ignoriert. Meintest du „laps“?",
          /^Die Fahrbahn ist kein Rundkurs/,
        ]);
    });
    const languages = scripts.flatMap((url) => /\/(de|fr|es|pt)-[^/]*\.js$/.exec(url)?.[1] ?? []);
    expect(new Set(languages)).toEqual(new Set(["de"]));
  });
});

test("a second preference is taken, the choice in Settings outranks it, and the fonts have the letters", async ({
  page,
  game,
  site,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["nl", "pt-PT", "en"] }));
  await game.serveLevels([RING]);
  await game.holdTheClock();
  await page.goto(site);
  await page.getByRole("button", { name: "Opções" }).click();
  await expect(page.getByText("modelo de linguagem")).toBeVisible();
  await page.getByRole("combobox", { name: "Idioma" }).selectOption("Français");
  await page.getByRole("button", { name: "Trocar e recarregar" }).click();
  await expect(page.getByRole("button", { name: "Réglages" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  expect(await page.evaluate(() => localStorage.getItem("apron-rush/language/1"))).toBe("fr");

  const letters = lettersOfCatalogues();
  expect(letters).toEqual(expect.arrayContaining([..."ßçñã¿„«º"]));
  // A letter that a font lacks takes the width of whichever font stands behind it.
  const lacking = await page.evaluate(
    async (all) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      const width = (letter: string, font: string) => Object.assign(pen, { font }).measureText(letter).width;
      await document.fonts.ready;
      return ["600 99px Signage", "700 99px Board"].flatMap((font) =>
        all.filter((letter) => width(letter, `${font}, serif`) !== width(letter, `${font}, monospace`)),
      );
    },
    [...letters, "ж"],
  );
  expect(lacking).toEqual(["ж", "ж"]);
});

test("a slowed time trial takes longer, is announced, earns nothing and says why", async ({ page, game, site }) => {
  await page.setViewportSize({ width: 400, height: 300 });
  await game.serveLevels([RING]);
  await game.arrive(site);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("slider", { name: "Game speed" }).fill("80");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Game speed 80%: no records.")).toBeVisible();
  await game.keepTracksOpen();
  await page.getByTestId("announced").evaluateAll((regions) => {
    const said: string[] = [];
    Object.assign(window, { said });
    const observer = new MutationObserver((changes) =>
      said.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent ?? ""))),
    );
    for (const region of regions) observer.observe(region, { childList: true });
  });
  await game.start("Time trial");
  await expect(page.getByRole("application")).toBeFocused();
  const { frame } = await game.pass(4);
  expect((await game.pass(1)).frame - frame).toBe(48);
  await game.driveToFlag(30, 0.1);
  const { time } = await game.pass(3);

  await expect(page.getByRole("dialog")).toContainText("Not a record: the game was slowed.");
  await expect(page.getByRole("dialog")).toContainText("No medal");
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(0);
  expect(await page.evaluate("said")).toEqual(["3", "2", "1", "Go!", `Time ${time}.`, "Arrivals. Not a record."]);
  await page.getByRole("button", { name: "Again" }).click();
  await expect(page.getByTestId("time")).toHaveText("0:00.00");
  await expect(page.getByTestId("record")).toHaveCount(0);
  await expect(page.getByRole("list", { name: "Ghosts" })).toHaveCount(0);
});

test("reduced motion stills the page and the canvas, from the system or from Settings, and the HUD grows", async ({
  page,
  game,
  site,
}) => {
  const moves = async () => {
    const before = await game.pixels();
    await game.pass(0.2);
    return !before.equals(await game.pixels());
  };
  const flaps = page.locator(".flaps span").first();
  await page.setViewportSize({ width: 400, height: 300 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.serveLevels([RING]);
  await game.open(site);
  await expect(page.locator(".pass svg")).toBeVisible();
  await expect(flaps).toHaveCSS("animation-name", "none");
  expect(await moves()).toBe(false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(flaps).toHaveCSS("animation-name", "flap");
  expect(await moves()).toBe(true);

  await game.start("Practice");
  await game.pass(1);
  expect(await moves()).toBe(true);
  const clockWidth = async () => (await page.getByTestId("time").boundingBox())?.width ?? 0;
  const usual = await clockWidth();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Reduced" }).check();
  await page.getByRole("slider", { name: "HUD size" }).fill("120");
  await expect(flaps).toHaveCSS("animation-name", "none");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Resume" }).click();
  expect(await moves()).toBe(false);
  expect((await clockWidth()) / usual).toBeCloseTo(1.2, 1);
});
