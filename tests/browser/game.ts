// The page as a test drives it: by clicks and keys, with time that passes only when the test says so.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";
import { createServer, preview } from "vite";
import type { CartState, Outline, Point, RaceState } from "../../web/engine/exports.ts";
import type { Panel } from "../../web/play/navigation.ts";
import { steering } from "./steering.ts";
import { watchTrespasses } from "./trespass.ts";

declare global {
  interface Window {
    /** Runs one animation frame, that long after the last. An unseen frame does all of its work but fill pixels. */
    passTime(ms: number, seen?: boolean): void;
  }
}

export const ROOT = resolve(import.meta.dirname, "../..");
export const APRON = join(ROOT, "build/native/apron");
const CLOSED_TRACKS = ".menu:not(.with-panel) .to-tracks";
const configFile = join(ROOT, "vite.config.ts");

export function stepFramesByHand(): void {
  let now = 0;
  let waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // Preact cancels its frames. The browser would take our number for that of a frame which Playwright is waiting for.
  window.cancelAnimationFrame = () => {};
  // Filling pixels in software takes far longer than the rest of a frame, and is done in another process. Unless frames
  // are left out, it falls behind a drive by minutes, and the next click waits for it.
  let filling = true;
  const gl = WebGLRenderingContext.prototype;
  for (const name of ["clear", "drawArrays", "drawElements"] as const) {
    const call = gl[name];
    gl[name] = function (this: WebGLRenderingContext, ...parameters: number[]) {
      if (filling) Reflect.apply(call, this, parameters);
    };
  }
  window.passTime = (ms, seen = true) => {
    now += ms;
    const due = waiting;
    waiting = [];
    filling = seen;
    for (const callback of due) callback(now);
    filling = true;
  };
  // The bots' seed.
  Math.random = () => 0.25;
}

export class Game {
  private readonly held = new Set<string>();

  /** Where the game is, if the page embeds it. */
  frame: Frame;

  constructor(readonly page: Page) {
    this.frame = page.mainFrame();
  }

  async holdTheClock(): Promise<void> {
    await this.page.addInitScript(stepFramesByHand);
  }

  /** Serves these in place of the site's levels. A later call replaces them. */
  async serveLevels(levels: { folder: string; picture: Buffer; ini: string }[]): Promise<void> {
    const listing = levels.map(({ folder, ini }) => ({
      folder,
      picture: "track.png",
      settings: Buffer.from(ini).toString("latin1"),
      version: "1",
    }));
    await this.page.route("**/levels/**", (route) => {
      const [folder] = new URL(route.request().url()).pathname.split("/").slice(-2).map(decodeURIComponent);
      const level = levels.find((each) => each.folder === folder);
      return route.fulfill(level ? { body: level.picture } : { json: listing });
    });
  }

  /** The boarding passes that are in sight. */
  passes(): Locator {
    return this.page.getByRole("radiogroup", { name: "Departures" }).getByRole("radio");
  }

  /** The first screen, as a player finds it. */
  async arrive(address: string): Promise<void> {
    await this.holdTheClock();
    await this.page.goto(address);
    await expect(this.page.getByRole("button", { name: "Race" })).toBeVisible();
  }

  /** The first screen with its tracks, which open again whenever it has no panel. */
  async open(address: string): Promise<void> {
    await this.arrive(address);
    await this.keepTracksOpen();
  }

  async keepTracksOpen(): Promise<void> {
    const closed = this.page.locator(CLOSED_TRACKS);
    await this.page.removeLocatorHandler(closed);
    // The menu may have gone again by then, so the click does not wait for it.
    await this.page.addLocatorHandler(closed, (way) => way.evaluateAll((ways: HTMLElement[]) => ways[0]?.click()));
  }

  /** Back to the first board, which a panel hides on a small screen. */
  async closeTracks(): Promise<void> {
    await this.page.removeLocatorHandler(this.page.locator(CLOSED_TRACKS));
    if (await this.page.locator(".panel").isVisible()) await this.page.keyboard.press("Escape");
  }

  /** Presses a button of the first board. */
  async fromDoor(name: string): Promise<void> {
    await this.page.locator(".menu").waitFor();
    await this.closeTracks();
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.keepTracksOpen();
  }

  /** Also from another panel that hides the way, as on a small screen. */
  async panel(name: Panel): Promise<void> {
    await this.page.locator(`.to-${name}`).dispatchEvent("click");
    await expect(this.page.locator(`.${name}-panel`)).toBeVisible();
  }

  async chooseCart(name: string): Promise<void> {
    await this.panel("garage");
    await this.page.getByRole("radio", { name }).check();
    await this.panel("tracks");
  }

  async chooseClassic(): Promise<void> {
    await this.page.getByRole("radio", { name: "Classic" }).check();
  }

  async start(mode?: "Practice" | "Time trial" | "Cup" | "Elimination"): Promise<void> {
    if (mode) await this.page.getByRole("radio", { name: mode, exact: true }).check();
    await this.page.getByRole("button", { name: "Race" }).click();
    await expect(this.page.getByTestId("time")).toHaveText("0:00.00");
    await this.pass(0);
  }

  /** In frames of a quarter of a second, the longest that the game takes at full speed. At most the last is seen. */
  pass(seconds: number, seen = true): Promise<RaceState> {
    return this.frame.evaluate(
      ({ ms, seen }) => {
        do {
          window.passTime(Math.min(ms, 250), seen && ms <= 250);
          ms -= 250;
        } while (ms > 0);
        return window.apronRush?.state() as RaceState;
      },
      { ms: seconds * 1000, seen },
    );
  }

  /** From the flag until the results are up and take keys. */
  async settle(): Promise<RaceState> {
    while ((await this.pass(0.25, false)).phase !== "results");
    return this.pass(0.5);
  }

  async state(): Promise<RaceState> {
    return (await this.frame.evaluate(() => window.apronRush?.state())) as RaceState;
  }

  async outline(): Promise<Outline> {
    return (await this.frame.evaluate(() => window.apronRush?.outline())) as Outline;
  }

  /** Presses and releases real keys, so that exactly these are down. */
  async hold(...keys: string[]): Promise<void> {
    for (const key of [...this.held].filter((key) => !keys.includes(key))) {
      this.held.delete(key);
      await this.page.keyboard.up(key);
    }
    for (const key of keys.filter((key) => !this.held.has(key))) {
      this.held.add(key);
      await this.page.keyboard.down(key);
    }
  }

  /** Steers on the cursor keys, deciding every `stepS`. `path` has a point every 2 m, and is the lap unless given. */
  async driveUntil(
    done: (state: RaceState) => boolean | Promise<boolean>,
    speed = 17,
    path?: Point[],
    stepS = 0.1,
  ): Promise<RaceState> {
    const keysFor = steering(path ?? (await this.outline()).paths[0] ?? [], speed);
    let state = await this.state();
    while (!(await done(state))) {
      await this.hold(...keysFor(state));
      state = await this.pass(stepS, false);
    }
    await this.hold();
    return this.pass(0);
  }

  /** The same as far as the flag, with key events that the page makes for itself, which is many times as quick. */
  async driveToFlag(speed = 17, stepS = 0.15): Promise<RaceState> {
    const lap = JSON.stringify((await this.outline()).paths[0]);
    const driver = await this.frame.evaluateHandle<{ keysFor: ReturnType<typeof steering> }>(
      `({ keysFor: (${steering})(${lap}, ${speed}) })`,
    );
    await this.frame.evaluate(
      async ({ driver: { keysFor }, ms }) => {
        let held: string[] = [];
        const hold = (keys: string[]): void => {
          for (const code of new Set([...held, ...keys])) {
            if (held.includes(code) === keys.includes(code)) continue;
            const event = new KeyboardEvent(keys.includes(code) ? "keydown" : "keyup", { code, bubbles: true });
            document.body.dispatchEvent(event);
          }
          held = keys;
        };
        for (let state = window.apronRush?.state(); state?.phase !== "flag"; state = window.apronRush?.state()) {
          if (!state || state.frame > 60 * 600) throw new Error("The drive did not reach the flag.");
          hold(keysFor(state));
          window.passTime(ms, false);
          await new Promise((resume) => setTimeout(resume));
        }
        hold([]);
      },
      { driver, ms: 1000 * stepS },
    );
    return this.pass(0);
  }

  /** Draws a frame and returns its pixels, RGBA. They are read in the same task, before the browser clears them. */
  async pixels(): Promise<Buffer> {
    const encoded = await this.frame.evaluate(() => {
      window.passTime(0);
      const canvas = document.getElementById("canvas") as HTMLCanvasElement;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const bytes = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    });
    return Buffer.from(encoded, "base64");
  }
}

export function player(state: RaceState): CartState {
  return state.carts.at(-1) as CartState;
}

/** The share of the pixels that have that colour, 0xRRGGBB, give or take `slack` in each channel. */
export function shareOf(pixels: Buffer, colour: number, slack = 0): number {
  const wanted = [colour >> 16, (colour >> 8) & 255, colour & 255];
  let count = 0;
  for (let i = 0; i < pixels.length; i += 4)
    count += wanted.every((value, k) => Math.abs((pixels[i + k] ?? 0) - value) <= slack) ? 1 : 0;
  return (4 * count) / pixels.length;
}

/** Of the apron's slabs, which differ in shade. */
export const shareOfRoad = (pixels: Buffer): number => shareOf(pixels, 0x666a74, 10);

interface Fixtures {
  game: Game;
  /** What `make run` serves, on a copy of levels/ that the test may change. */
  workbench: { address: string; levels: string };
  /** Must be empty when a test ends. */
  trespasses: string[];
}

export const test = base.extend<Fixtures, { site: string }>({
  // dist/, from a sub-path.
  site: [
    async ({ browserName: _ }, use) => {
      const server = await preview({ configFile, base: "/games/apron/", logLevel: "silent" });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],
  workbench: async ({ browserName: _ }, use) => {
    const levels = mkdtempSync(join(tmpdir(), "apron-levels-"));
    cpSync(join(ROOT, "levels"), levels, { recursive: true });
    process.env.APRON_LEVELS = levels;
    const server = await (await createServer({ configFile, logLevel: "silent" })).listen();
    delete process.env.APRON_LEVELS;
    await use({ address: server.resolvedUrls?.local[0] ?? "", levels });
    await server.close();
    rmSync(levels, { recursive: true });
  },
  trespasses: [
    async ({ context }, use) => {
      const found = watchTrespasses(context);
      await use(found);
      expect(found).toEqual([]);
    },
    { auto: true },
  ],
  game: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});
