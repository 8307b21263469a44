// Playwright cannot emulate a gamepad, so these stand in for navigator.getGamepads. No real pad is tested.
import { expect, type Locator } from "@playwright/test";
import type { Game } from "./game.ts";

interface FakePad {
  id: string;
  index: number;
  mapping: string;
  connected: boolean;
  axes: number[];
  buttons: { value: number; pressed: boolean }[];
  vibrationActuator: { playEffect(type: string, effect: { strongMagnitude: number }): Promise<void> };
}

declare global {
  interface Window {
    fakePads: (FakePad | null)[];
    rumbles: { index: number; strength: number }[];
  }
}

const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

export const XBOX = { id: "Xbox Wireless Controller", mapping: "standard", axes: [0, 0, 0, 0], buttons: 17 };

export class Pad {
  private constructor(
    private readonly game: Game,
    readonly index: number,
  ) {}

  /** The page sees it in the frame that this runs. */
  static async plug(game: Game, index = 0, model = XBOX): Promise<Pad> {
    await game.frame.evaluate(
      ({ index, id, mapping, axes, buttons }) => {
        window.fakePads ??= [null, null, null, null];
        window.rumbles ??= [];
        navigator.getGamepads = () => window.fakePads as unknown as Gamepad[];
        window.fakePads[index] = {
          ...{ id, index, mapping, axes, connected: true },
          buttons: Array.from({ length: buttons }, () => ({ value: 0, pressed: false })),
          vibrationActuator: {
            playEffect: async (_, effect) => void window.rumbles.push({ index, strength: effect.strongMagnitude }),
          },
        };
        window.passTime(0, false);
      },
      { ...model, index },
    );
    // The code that works the menus is downloaded for the first pad.
    await expect
      .poll(() => game.frame.evaluate(() => performance.getEntries().some(({ name }) => /\/menus[-.]/.test(name))))
      .toBe(true);
    return new Pad(game, index);
  }

  async unplug(): Promise<void> {
    await this.game.frame.evaluate((index) => {
      window.fakePads[index] = null;
      window.passTime(0, false);
    }, this.index);
  }

  /** Exactly these buttons are down, by name or number, and the axes that are given move. No time passes. */
  async hold(buttons: (string | number)[], axes: Record<number, number> = {}): Promise<void> {
    const down = buttons.map((button) => (typeof button === "number" ? button : BUTTONS.indexOf(button)));
    await this.game.frame.evaluate(
      ({ index, down, axes }) => {
        const pad = window.fakePads[index] as FakePad;
        pad.buttons = pad.buttons.map((_, i) => ({ value: Number(down.includes(i)), pressed: down.includes(i) }));
        Object.assign(pad.axes, axes);
        window.passTime(0, false);
      },
      { index: this.index, down, axes },
    );
  }

  async tap(...buttons: (string | number)[]): Promise<void> {
    for (const button of buttons) {
      await this.hold([button]);
      await this.hold([]);
    }
  }

  /** Moves the focus there with the d-pad, as someone who sees the screen would. */
  async goTo(target: Locator): Promise<void> {
    for (let presses = 0; presses < 30; presses++) {
      const way = await target.evaluate((wanted) => {
        const from = document.activeElement as Element;
        if (from === wanted) return null;
        const [a, b] = [from, wanted].map((each) => (each.closest("label") ?? each).getBoundingClientRect()) as [
          DOMRect,
          DOMRect,
        ];
        const sideways = b.left >= a.right ? "Right" : b.right <= a.left ? "Left" : null;
        const upright = b.top >= a.bottom ? "Down" : b.bottom <= a.top ? "Up" : null;
        // A slider keeps left and right for itself.
        if (sideways && from.matches("[type=range]")) return "Down";
        const sameColumn = from.closest("section") === wanted.closest("section");
        return from.matches("[type=range], select") || sameColumn ? (upright ?? sideways) : (sideways ?? upright);
      });
      if (!way) break;
      await this.tap(way);
    }
    await expect(target).toBeFocused();
  }

  async choose(target: Locator): Promise<void> {
    await this.goTo(target);
    await this.tap("A");
  }
}
