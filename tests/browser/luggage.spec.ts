// The suitcase and its game, played with a real mouse and real touches on a clock that the test moves.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Point } from "../../web/luggage/rules.ts";
import { test, visit } from "./harness/serve.ts";

const invitation = (page: Page): Locator => page.getByRole("button", { name: "Catch the falling suitcase" });

async function middleOf(locator: Locator): Promise<Point> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

async function click(page: Page, locator: Locator): Promise<void> {
  const { x, y } = await middleOf(locator);
  await page.mouse.click(x, y);
}

/** Waits for the suitcase, and holds it half way down. */
async function awaitSuitcase(page: Page, address: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.addInitScript(() => {
    Math.random = () => 0.25;
    // Ten frames a second keep a minute of play short.
    window.requestAnimationFrame = (callback) => window.setTimeout(() => callback(performance.now()), 100);
    window.cancelAnimationFrame = window.clearTimeout;
  });
  await visit(page, address);
  await expect(invitation(page)).toHaveCount(0);
  await page.clock.runFor(4000);
  await invitation(page).evaluate((button) => {
    for (const animation of button.getAnimations()) {
      animation.pause();
      animation.currentTime = 9000;
    }
  });
}

async function startGame(page: Page, address: string): Promise<void> {
  await awaitSuitcase(page, address);
  await click(page, invitation(page));
  await expect(page.getByRole("button", { name: "Start" })).toBeFocused();
  await expect(page.getByText("A cargo door")).toContainText(/click.*tap.*keys.*pad/);
  await page.keyboard.press("Enter");
  await page.clock.runFor(2500);
}

test("the suitcase keeps clear of the menu, and takes no click from a button in its way", async ({ page, harness }) => {
  await awaitSuitcase(page, harness);
  const board = await page.locator(".board").boundingBox();
  const suitcase = await invitation(page).boundingBox();
  expect(suitcase?.x).toBeGreaterThan((board?.x ?? 0) + (board?.width ?? Number.NaN));

  const button = page.getByRole("button", { name: "Export" });
  const [from, to] = [await middleOf(button), await middleOf(invitation(page))];
  await page.locator(".board").evaluate(
    (element, by) => {
      element.style.translate = by;
    },
    `${to.x - from.x}px ${to.y - from.y}px`,
  );
  const exported = page.waitForEvent("download");
  await page.mouse.click(to.x, to.y);
  await exported;
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("with reduced motion the suitcase hangs still", async ({ page, harness }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await awaitSuitcase(page, harness);
  const before = await middleOf(invitation(page).locator("svg"));
  await invitation(page).evaluate((button) => {
    for (const animation of button.getAnimations({ subtree: true })) animation.currentTime = 3000;
  });
  expect(await middleOf(invitation(page).locator("svg"))).toEqual(before);
  await expect(invitation(page)).toBeInViewport({ ratio: 1 });
});

test("a click catches, three misses end the game, and a second game brings a hint", async ({ page, harness }) => {
  await startGame(page, harness);
  await click(page, page.getByTestId("case").first());
  await expect(page.getByTestId("luggage-score")).toHaveText("50");
  await page.clock.runFor(12_000);
  await expect(page.getByRole("status")).toHaveText("A new best!");
  expect(await page.evaluate(() => window.heard)).toEqual(["pop", "miss", "miss", "miss"]);
  await expect(page.getByText("empty trailer")).toHaveCount(0);

  await page.keyboard.press("Enter");
  await page.clock.runFor(12_000);
  await expect(page.getByText("empty trailer")).toBeVisible();
  await expect(page.getByRole("status")).toHaveCount(0);
  await expect(page.getByTestId("luggage-best")).toHaveText("50");
});

test("a canopy burst over the empty trailer earns the bonus", async ({ page, harness }) => {
  await startGame(page, harness);
  const heard = (): Promise<string[]> => page.evaluate(() => window.heard);
  for (let i = 0; i < 300 && !(await heard()).includes("bonus"); i++) {
    const target = await page.evaluate(() => {
      const boxes = (id: string): DOMRect[] =>
        [...document.querySelectorAll(`[data-testid=${id}]`)].map((element) => element.getBoundingClientRect());
      const middle = (box: DOMRect): number => box.x + box.width / 2;
      const [trailer] = boxes("trailer");
      const canopies = boxes("canopy");
      const over = canopies.find((box) => box.y > 200 && trailer && Math.abs(middle(box) - middle(trailer)) < 40);
      if (over) return { x: middle(over), y: over.y + 25 };
      const low = canopies.find((box) => box.bottom > 400);
      return low && { x: middle(low), y: low.bottom + 25 };
    });
    if (target) await page.mouse.click(target.x, target.y);
    await page.clock.runFor(300);
  }
  await expect(page.getByText("Express delivery!")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => window.progress.luggageBest())).toBeGreaterThan(1000);
});

test("a hidden tab pauses the game", async ({ page, harness }) => {
  await startGame(page, harness);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const before = await middleOf(page.getByTestId("case").first());
  await page.clock.runFor(60_000);
  await click(page, page.getByRole("button", { name: "Resume" }));
  expect(await middleOf(page.getByTestId("case").first())).toEqual(before);
  await page.clock.runFor(500);
  expect((await middleOf(page.getByTestId("case").first())).y).toBeGreaterThan(before.y);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap catches, and closing half way keeps the score", async ({ page, harness }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await startGame(page, harness);
    const { x, y } = await middleOf(page.getByTestId("case").first());
    await page.touchscreen.tap(x + 15, y + 15);
    await expect(page.getByTestId("luggage-score")).toHaveText("50");
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
    expect(await page.evaluate(() => [window.progress.luggageBest(), window.heard])).toEqual([50, ["pop"]]);
  });
});
