// The main thread's work for each frame of a race of twelve, in one view and in four. It prints figures, and judges
// nothing by the clock.
//
// The page runs on the browser's own animation frames, each counted as a sixtieth of a second. Times are the thread's CPU
// time in a trace, so waiting for a core or for WebGL is left out. Without a graphics card the browser also copies each
// picture out of WebGL on this thread, which only the last figure includes.
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { test } from "../browser/game.ts";

declare global {
  interface Window {
    /** Resolves after that many frames, with the most draw calls that one view took. */
    runFrames(frames: number): Promise<number>;
    /** Exactly these buttons of that pad are down. */
    holdPad(pad: number, buttons: number[]): void;
    /** Is called before each frame, and is not timed with it. */
    steer?(): void;
  }
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The thread's CPU clock and how far it moved, in microseconds. */
  tts?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

const FRAMES = Number(process.env.APRON_FRAMES ?? 1800);
const COUNTDOWN_FRAMES = 180;
/** What the browser does for the page outside its frames. */
const UPKEEP = /^(UpdateLayoutTree|Layout|PrePaint|Paint|Layerize|HitTest|TimerFire|EventDispatch|M..orGC)$/;

test.use({ viewport: { width: 1280, height: 720 } });

/** Draw calls are counted and not made: filling pixels in software would take every core from the thread in question. */
function instrument(): void {
  const onNextFrame = window.requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback[] = [];
  let now = 0;
  let calls = 0;
  let mostCalls = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.cancelAnimationFrame = () => {};
  const gl = WebGLRenderingContext.prototype;
  const { viewport } = gl;
  gl.viewport = function (...rectangle) {
    calls = 0;
    viewport.apply(this, rectangle);
  };
  gl.drawArrays = gl.drawElements = () => {
    mostCalls = Math.max(mostCalls, ++calls);
  };
  window.runFrames = (frames) =>
    new Promise((resolve) => {
      let left = frames;
      const frame = (): void => {
        console.timeStamp("frame");
        now += 1000 / 60;
        calls = 0;
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
        if (--left > 0) next();
        else resolve(mostCalls);
      };
      const next = (): void => {
        onNextFrame(() => window.steer?.());
        onNextFrame(frame);
      };
      mostCalls = 0;
      next();
    });
  Math.random = () => 0.25;
}

function plugPads(count: number): void {
  const pads = Array.from({ length: count }, (_, index) => ({
    ...{ id: "Pad", index, mapping: "standard", connected: true, axes: [0, 0, 0, 0] },
    buttons: Array.from({ length: 17 }, () => ({ value: 0, pressed: false })),
  }));
  navigator.getGamepads = () => pads as unknown as Gamepad[];
  window.holdPad = (pad, held) => {
    for (const [i, button] of pads[pad]?.buttons.entries() ?? []) {
      button.pressed = held.includes(i);
      button.value = Number(button.pressed);
    }
  };
}

/** Every person follows the lap on a pad, ten times a second. */
function driveOnPads(): void {
  const lap = window.apronRush?.outline()?.paths[0] ?? [];
  const nearest = [0, 0, 0, 0];
  let frame = 0;
  window.steer = () => {
    const state = frame++ % 6 === 0 && window.apronRush?.state();
    if (!state) return;
    for (const [person, cart] of state.carts.slice(-state.people.length).entries()) {
      const at = (ahead: number): { x: number; y: number } =>
        lap[((nearest[person] ?? 0) + ahead) % lap.length] ?? cart;
      const gap = (ahead: number): number => Math.hypot(at(ahead).x - cart.x, at(ahead).y - cart.y);
      while (gap(1) < gap(0)) nearest[person] = (nearest[person] ?? 0) + 1;
      const turnTo = (ahead: number): number => {
        const turn = Math.atan2(at(ahead).y - cart.y, at(ahead).x - cart.x) - cart.heading;
        return Math.atan2(Math.sin(turn), Math.cos(turn));
      };
      const held = cart.speed < 20 * (1 - Math.min(0.5, 0.5 * Math.abs(turnTo(9)))) ? [7] : [];
      if (Math.abs(turnTo(5)) > 0.1) held.push(turnTo(5) > 0 ? 15 : 14);
      window.holdPad(person, held);
    }
  };
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function spread(values: number[]): string {
  const at = (share: number): string => percentile(values, share).toFixed(2);
  return `mean ${mean(values).toFixed(2)} ms, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

/** For each frame, in milliseconds: the game's script, that with the browser's upkeep, and all that the thread did. */
function costs(trace: TraceEvent[]): { script: number; upkeep: number; whole: number }[] {
  const isMark = (event: TraceEvent): boolean => event.args?.data?.message === "frame";
  const thread = trace.find(isMark);
  const events = trace
    .filter(({ pid, tid }) => pid === thread?.pid && tid === thread.tid)
    .toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: { script: number; upkeep: number; began: number }[] = [];
  let outer: TraceEvent | undefined;
  for (const event of events) {
    const frame = frames.at(-1);
    if (isMark(event)) {
      const script = (outer?.tdur ?? NaN) / 1000;
      frames.push({ script, upkeep: script, began: (outer?.tts ?? NaN) / 1000 });
    } else if (event.name === "FireAnimationFrame") {
      outer = event;
    } else if (UPKEEP.test(event.name) && (!outer || event.ts >= outer.ts + (outer.dur ?? 0))) {
      outer = event;
      if (frame) frame.upkeep += (event.tdur ?? 0) / 1000;
    }
  }
  return frames.slice(0, -1).map((frame, i) => ({ ...frame, whole: (frames[i + 1]?.began ?? NaN) - frame.began }));
}

async function measure(browser: Browser, page: Page): Promise<ReturnType<typeof costs>> {
  await page.getByTestId("minimap").waitFor();
  await page.evaluate(driveOnPads);
  await page.evaluate((frames) => window.runFrames(frames), COUNTDOWN_FRAMES);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const calls = await page.evaluate((frames) => window.runFrames(frames), FRAMES);
  const trace: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;

  const frames = costs(trace);
  const state = await page.evaluate(() => window.apronRush?.state());
  console.log(`${state?.people.length} of ${state?.carts.length} carts with a view, ${frames.length} frames`);
  console.log(`  Script (input, race, drawing, sound, HUD): ${spread(frames.map(({ script }) => script))}`);
  console.log(`  With style, layout, paint, timers and garbage: ${spread(frames.map(({ upkeep }) => upkeep))}`);
  console.log(`  The whole thread: ${spread(frames.map(({ whole }) => whole))}`);
  console.log(`  Draw calls per view, at most: ${calls}`);
  return frames;
}

async function open(page: Page, site: string, pads: number): Promise<void> {
  await page.addInitScript(instrument);
  await page.addInitScript(plugPads, pads);
  await page.goto(site);
  await page.getByRole("button", { name: "Settings" }).waitFor();
  // 1.0.0 has its options on the first screen.
  for (const way of await page.locator(".to-tracks").all()) await way.click();
  await page.getByRole("slider", { name: "Carts" }).fill("12");
}

test("main-thread work with twelve carts in one view", async ({ browser, page, site }) => {
  await open(page, site, 1);
  await page.getByRole("button", { name: "Race" }).click();
  await measure(browser, page);
});

test("the script of a frame, against that of the site built in APRON_OTHER_SITE", async ({ browser, site }) => {
  const outDir = process.env.APRON_OTHER_SITE;
  test.skip(!outDir, "APRON_OTHER_SITE is not set");
  const other = await preview({ configFile: false, build: { outDir }, logLevel: "silent" });
  const costsOf = async (address: string): Promise<ReturnType<typeof costs>> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
    await open(page, address, 1);
    await page.getByRole("button", { name: "Race" }).click();
    const frames = await measure(browser, page);
    await page.close();
    return frames;
  };
  for (let turn = 0; turn < 3; turn++) {
    const [own, others] = [await costsOf(site), await costsOf(other.resolvedUrls?.local[0] ?? "")];
    const ratio = (part: "script" | "upkeep", share: number): string => {
      const [a, b] = [own, others].map((frames) =>
        percentile(
          frames.map((frame) => frame[part]),
          share,
        ),
      );
      return (a / b).toFixed(2);
    };
    console.log(`Against the other: script's median ${ratio("script", 0.5)}, upkeep's 99th ${ratio("upkeep", 0.99)}`);
  }
  await other.close();
});

test("main-thread work with twelve carts in four views", async ({ browser, page, site }) => {
  await open(page, site, 4);
  await page.getByRole("button", { name: "Local play" }).click();
  await page.getByRole("heading", { name: "Press to join" }).waitFor();
  await page.evaluate(async () => {
    await window.runFrames(1);
    for (const pad of [0, 1, 2, 3]) window.holdPad(pad, [0]);
    await window.runFrames(1);
  });
  await page.getByRole("button", { name: "Start" }).click();
  await measure(browser, page);
});
