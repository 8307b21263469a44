// The editor as a test works it. A place is a share of the map's width and height.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Point } from "../../web/engine/exports.ts";

export type Place = [x: number, y: number];

/** Places written in per cent, as "10,20 30,40". */
export function path(places: string): Place[] {
  return places.split(" ").map((place) => place.split(",").map((share) => Number(share) / 100) as Place);
}

/** Clockwise from the top, and a little short of closing, as a hand draws it. */
export function loop(radius = 0.3, steps = 24): Place[] {
  return Array.from({ length: steps }, (_, i) => {
    const turn = (2 * Math.PI * i) / steps;
    return [0.5 + radius * Math.sin(turn), 0.5 - radius * Math.cos(turn)];
  });
}

export class Drawing {
  readonly map: Locator;
  readonly standing: Locator;

  constructor(readonly page: Page) {
    this.map = page.getByRole("application", { name: "Map of the track" });
    this.standing = page.getByTestId("standing");
  }

  /** From the menu. */
  async open(): Promise<void> {
    await this.button("Editor").click();
    await expect(this.map).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.page.getByRole("spinbutton", { name, exact: true });
  }

  async choose(group: string, name: string): Promise<void> {
    await this.page
      .getByRole("radiogroup", { name: group, exact: true })
      .getByRole("radio", { name, exact: true })
      .check();
  }

  async type(name: string, value: number): Promise<void> {
    await this.field(name).fill(String(value));
    await this.page.keyboard.press("Enter");
  }

  async inWindow(...places: Place[]): Promise<Point[]> {
    const box = (await this.map.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    return places.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }));
  }

  async hover(place: Place): Promise<void> {
    for (const { x, y } of await this.inWindow(place)) await this.page.mouse.move(x, y);
  }

  async click(...places: Place[]): Promise<void> {
    for (const { x, y } of await this.inWindow(...places)) await this.page.mouse.click(x, y);
  }

  async drag(places: Place[], button: "left" | "middle" | "right" = "left"): Promise<void> {
    const { mouse } = this.page;
    for (const [i, { x, y }] of (await this.inWindow(...places)).entries()) {
      await mouse.move(x, y);
      if (i === 0) await mouse.down({ button });
    }
    await mouse.up({ button });
  }

  /** Until the track has been read as it now is. The bots may still be out. */
  async read(): Promise<void> {
    await expect(this.standing).not.toHaveText("Checking…");
  }

  async lapMetres(): Promise<number> {
    await this.read();
    return Number.parseInt((await this.page.getByTestId("lap-length").textContent()) ?? "", 10);
  }

  /** It holds the whole document, so two are equal only if the tracks are. */
  async link(): Promise<string> {
    await this.button("Send").click();
    const link = await this.page.getByLabel("Track link").inputValue();
    await this.page.keyboard.press("Escape");
    await expect(this.page.getByRole("dialog")).toBeHidden();
    return link;
  }

  /** Draws a frame on a page whose clock is held, and gives the colour there as #rrggbb. */
  colourAt(place: Place): Promise<string> {
    return this.map.evaluate((map: HTMLCanvasElement, [x, y]) => {
      window.passTime(0);
      const pixel = map.getContext("2d")?.getImageData(x * map.width, y * map.height, 1, 1).data ?? [];
      return `#${[...pixel.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
    }, place);
  }
}
