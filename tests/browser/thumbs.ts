// Fingers on a touch screen, as real touch events sent through the DevTools protocol.
import type { CDPSession, Page } from "@playwright/test";
import type { Point } from "../../web/engine/exports.ts";

export class Thumbs {
  private down = new Map<number, Point>();

  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async on(page: Page): Promise<Thumbs> {
    return new Thumbs(page, await page.context().newCDPSession(page));
  }

  async middleOf(button: string): Promise<Point> {
    const box = await this.page.getByRole("button", { name: button, exact: true }).boundingBox();
    if (!box) throw new Error(`${button} is not showing`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Puts that finger down, slides it, or with nothing lifts it. */
  async put(id: number, at?: Point): Promise<void> {
    const before = this.down.get(id);
    if (at === before) return;
    if (at) this.down.set(id, at);
    else this.down.delete(id);
    await this.devtools.send("Input.dispatchTouchEvent", {
      type: !at ? "touchEnd" : before ? "touchMove" : "touchStart",
      touchPoints: at ? [...this.down].map(([id, point]) => ({ id, ...point })) : [{ id, ...(before as Point) }],
    });
  }

  /** As when the system takes the touches for a gesture of its own. */
  async cancel(): Promise<void> {
    this.down.clear();
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }
}
