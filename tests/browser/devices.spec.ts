// A whole cup, from the first screen to the podium, on each kind of device alone.
import { expect, type Locator } from "@playwright/test";
import { type Game, test } from "./game.ts";
import { Pad } from "./pads.ts";
import { smallLoop } from "./pictures.ts";
import { Thumbs } from "./thumbs.ts";

interface Hands {
  choose(control: Locator): Promise<void>;
  /** Drives as those cursor keys would. */
  hold(...keys: string[]): Promise<void>;
  /** Runs on the first results, and must come back to them. */
  detour?(): Promise<void>;
}

const ROUNDS = ["first", "second"];

test.use({ viewport: { width: 640, height: 360 } });

test.beforeEach(async ({ game, site }) => {
  const ini = "scale = 0.2\nstart = 260,80,0\nlaps = 1\ncup = 1";
  await game.serveLevels(ROUNDS.map((folder) => ({ folder, picture: smallLoop(), ini })));
  await game.open(site);
});

async function playCup(game: Game, hands: Hands): Promise<void> {
  const { page } = game;
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  game.hold = hands.hold;
  await hands.choose(page.getByRole("radio", { name: "Cup", exact: true }));
  await hands.choose(button("Race"));
  for (const round of ROUNDS) {
    await expect(page.getByTestId("time")).toHaveText("0:00.00");
    expect((await game.outline()).name).toBe(round);
    await game.pass(3.2, false);
    await game.driveUntil((state) => state.phase === "flag", 15, undefined, 0.15);
    expect((await game.pass(3, false)).lapsDone).toBe(1);
    if (round === ROUNDS[0]) await hands.detour?.();
    await hands.choose(button(round === ROUNDS.at(-1) ? "Podium" : "Next race"));
  }
  await expect(page.getByRole("dialog", { name: "Podium" }).getByRole("img", { name: "Trophy" })).toHaveCount(3);
  await expect(button("Menu")).toBeEnabled();
  await hands.choose(button("Menu"));
  await expect(button("Race")).toBeVisible();
}

test("a cup with a pad alone, and its replay", async ({ page, game }) => {
  const pad = await Pad.plug(game);
  await playCup(game, {
    choose: (control) => pad.choose(control),
    detour: async () => {
      await pad.tap("Y");
      await expect(page.getByTestId("replay-time")).toHaveText("0:00.00");
      await pad.tap("Start", "RB", "RT");
      await game.pass(0.25, false);
      await expect(page.getByTestId("replay-time")).toHaveText("0:05.00");
      await expect(page.getByRole("radio", { name: "2×" })).toBeChecked();
      await pad.tap("B");
    },
    hold: (...keys) => {
      const buttons = { ArrowUp: "RT", ArrowDown: "LT", KeyR: "Y" };
      const stick = 0.8 * (Number(keys.includes("ArrowRight")) - Number(keys.includes("ArrowLeft")));
      return pad.hold(
        Object.entries(buttons).flatMap(([key, name]) => (keys.includes(key) ? [name] : [])),
        { 0: stick },
      );
    },
  });
});

test("a cup with a keyboard alone", async ({ page, game }) => {
  await playCup(game, {
    hold: game.hold.bind(game),
    choose: async (control) => {
      const step = (wanted: Element): string | null => {
        const from = document.activeElement as Element;
        if (from === wanted) return null;
        if (wanted.closest("[role=radiogroup]")?.contains(from)) return "ArrowRight";
        return from.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
      };
      for (let key = await control.evaluate(step); key; key = await control.evaluate(step))
        await page.keyboard.press(key);
      await page.keyboard.press("Space");
    },
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a cup with touch alone", async ({ page, game }) => {
    const thumbs = await Thumbs.on(page);
    const zones = {
      ArrowLeft: "Steer left",
      ArrowRight: "Steer right",
      ArrowDown: "Brake",
      KeyR: "Reset cart",
    };
    const places = new Map<string, { x: number; y: number }>();
    await playCup(game, {
      choose: (control) => control.tap(),
      hold: async (...keys) => {
        // The throttle is automatic, so the way to lift off is to brake.
        if (!keys.includes("ArrowUp")) keys.push("ArrowDown");
        for (const [finger, [key, zone]] of Object.entries(zones).entries()) {
          if (!places.has(key)) places.set(key, await thumbs.middleOf(zone));
          await thumbs.put(finger, keys.includes(key) ? places.get(key) : undefined);
        }
      },
    });
  });
});
