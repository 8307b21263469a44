// A walk through the game's screens, in any language, and what to look for on each.
import { expect, type Page } from "@playwright/test";
import type { Catalogue } from "../../web/text/en/index.ts";
import type { Game } from "./game.ts";
import { brokenLoop, smallLoop, upload } from "./pictures.ts";

export const RING = { folder: "ring", picture: smallLoop(), ini: "scale = 0.2\nstart = 260,80,0\nlaps = 1\ncup = 1" };

/** `look` is called on each screen, and leaves it as it was. */
export async function walkScreens(game: Game, site: string, words: Catalogue, look: (screen: string) => Promise<void>) {
  const { page } = game;
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const choose = (name: string) => page.getByRole("radio", { name, exact: true }).check();
  const board = async (name: string, screen: string) => {
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await look(screen);
  };
  const start = async () => {
    await press(words.menu.race);
    await expect(page.getByTestId("time")).toBeVisible();
    await game.pass(0);
  };
  const finish = async () => {
    // A small window keeps software drawing quick.
    const usual = page.viewportSize();
    await page.setViewportSize({ width: 240, height: 160 });
    await game.pass(3);
    await game.driveToFlag(19);
    await game.settle();
    if (usual) await page.setViewportSize(usual);
  };

  await game.serveLevels([RING]);
  await game.holdTheClock();
  await page.goto(site);
  await expect(page.locator(".door")).toBeVisible();
  await game.pass(0);
  await look("door");
  for (const panel of ["career", "flight", "garage", "more"] as const) {
    await game.panel(panel);
    await look(panel);
  }
  await press(words.replay.recent);
  await board(words.replay.recent, "recent");
  await press(words.close);

  await game.panel("tracks");
  await expect(page.locator(".pass svg")).toBeVisible();
  for (const [mode, name] of Object.entries(words.menu.modes)) {
    await choose(name);
    if (mode === "trial") await expect(page.getByTestId("targets")).toBeVisible();
    await look(`menu-${mode}`);
  }
  await press(words.settings.title);
  await board(words.settings.title, "settings");
  await press(words.close);

  await choose(words.menu.modes.trial);
  await page.getByRole("checkbox", { name: words.trial.medals.gold, exact: true }).check();
  await start();
  await look("hud-trial");
  await finish();
  await board(words.results.title, "results-trial");
  await press(words.replay.share.title);
  await board(words.replay.share.title, "share");
  await press(words.close);
  await press(words.replay.watch);
  await game.pass(0.1);
  await look("viewer");
  await press(words.close);
  await press(words.pause.menu);

  await choose(words.menu.modes.cup);
  await start();
  await look("hud-cup");
  await page.keyboard.press("Escape");
  await board(words.pause.title, "pause");
  await press(words.pause.resume);
  await finish();
  await board(words.results.title, "results-cup");
  await press(words.cups.podium);
  await board(words.cups.podium, "podium");
  await press(words.pause.menu);

  await game.panel("more");
  await press(words.bench.title);
  await page.getByRole("searchbox").fill("grip");
  await page.getByRole("slider").first().fill("0.3");
  await look("bench");
  await page.keyboard.press("KeyT");
  await page.keyboard.press("Escape");
  await press(words.pause.menu);

  await page.getByRole("button", { name: words.luggage.invite }).dispatchEvent("click");
  await board(words.luggage.title, "luggage");
  await page.keyboard.press("Escape");

  await game.panel("tracks");
  const files = [upload("gap.png", brokenLoop()), upload("level.ini", Buffer.from("lapz = 2"))];
  await page.getByLabel(words.menu.open).setInputFiles(files);
  await expect(page.getByTestId("pin")).toBeVisible();
  await board(words.inspector.title, "inspector");

  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(words.errors.noWasm);
  await look("failure");
}

/** Whatever is wider than its box, or than the window. */
export function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("button, .chip, .caption, .board, .board > *, .plate, .banner, .bench")]
      .filter((each) => {
        const { left, right, width } = each.getBoundingClientRect();
        const tooWide = each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
        const shown = width > 0 && each.textContent && !each.matches(".picture");
        return shown && (tooWide || left < 0 || right > innerWidth);
      })
      .map((each) => `${each.className}: ${each.textContent?.slice(0, 50)}`),
  );
}

/** The controls that Tab reaches and that show no ring. One that is unseen has its label show it. */
export function withoutFocusRing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const before = document.activeElement as HTMLElement;
    before.blur();
    const ringed = (each: Element | null) => {
      const style = each && getComputedStyle(each);
      return style && style.outlineStyle !== "none" && style.opacity !== "0";
    };
    const bare = [...document.querySelectorAll<HTMLElement>("button, input, select, textarea, summary, a")].filter(
      (each) => {
        each.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
        const reached = each.tabIndex >= 0 && document.activeElement === each;
        return reached && !ringed(each) && !ringed(each.closest("label"));
      },
    );
    before.focus({ preventScroll: true });
    return bare.map((each) => each.outerHTML);
  });
}
