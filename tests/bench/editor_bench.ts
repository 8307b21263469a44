// The editor's frame rate while drawing on a 2,000 px level, against its rate when idle in the same run.
import { expect, type Page } from "@playwright/test";
import { Drawing, loop, type Place } from "../browser/drawing.ts";
import { test } from "../browser/game.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const ROUNDS = 3;
const PHASE_MS = 4000;
const STROKE_MOVES = 40;

/** The time between each frame and the next while `act` is done over and over. */
async function frameGaps(page: Page, act: (turn: number) => Promise<void>): Promise<number[]> {
  const watch = await page.evaluateHandle(() => {
    const watch = { times: [] as number[], on: true };
    const frame = (ms: number): void => {
      watch.times.push(ms);
      if (watch.on) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
    return watch;
  });
  for (let turn = 0, end = Date.now() + PHASE_MS; Date.now() < end; turn++) await act(turn);
  const times = await watch.evaluate((watch) => Object.assign(watch, { on: false }).times);
  return times.slice(1).map((ms, i) => ms - (times[i] ?? ms));
}

const rate = (gaps: number[]): number => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);

test("drawing against idling", async ({ page, site }) => {
  const drawing = new Drawing(page);
  await page.goto(site);
  await drawing.open();
  await page.getByText("Page size and scale").click();
  await drawing.type("Page width", 2000);
  await drawing.type("Page height", 2000);
  await drawing.drag(loop(0.42).map(([x, y]) => [0.5 + (x - 0.5) * 0.7, y]));
  await expect(drawing.standing).toHaveText(/^Ready/);
  const ring = loop(0.42, 8 * STROKE_MOVES).map(([x, y]): Place => [0.5 + (x - 0.5) * 0.7, y]);
  const [top = [0, 0]] = ring;

  // One stroke follows another at once, so the workers are building the look and racing bots throughout.
  const phases: Record<string, (turn: number) => Promise<void>> = {
    idle: () => page.waitForTimeout(500),
    brush: async (turn) => {
      await page.keyboard.press("b");
      await drawing.choose("Paint", turn % 2 === 0 ? "Ice" : "Road");
      await drawing.drag(ring.slice((turn % 8) * STROKE_MOVES).slice(0, STROKE_MOVES));
    },
    "dragging a point": async () => {
      await page.keyboard.press("p");
      await drawing.drag(
        Array.from({ length: STROKE_MOVES + 1 }, (_, i) => [
          top[0],
          top[1] + 0.1 * Math.sin((Math.PI * i) / STROKE_MOVES),
        ]),
      );
    },
  };
  const gaps: Record<string, number[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, act] of Object.entries(phases)) {
      await expect(drawing.standing).not.toHaveText(/…/);
      gaps[name] = [...(gaps[name] ?? []), ...(await frameGaps(page, act))];
    }
  }
  for (const [name, each] of Object.entries(gaps)) {
    const sorted = each.toSorted((a, b) => a - b);
    const slow = sorted[Math.floor(0.99 * sorted.length)]?.toFixed(1);
    const ratio = (rate(each) / rate(gaps.idle ?? [])).toFixed(2);
    console.log(`${name}: ${rate(each).toFixed(1)} frames a second, ${ratio} of idle; 99th percentile ${slow} ms`);
  }

  const waits: number[] = [];
  await page.keyboard.press("b");
  for (let turn = 0; turn < 7; turn++) {
    await expect(drawing.standing).not.toHaveText(/…/);
    await drawing.choose("Paint", turn % 2 === 0 ? "Ice" : "Road");
    await drawing.drag(ring.slice(0, 5));
    const start = Date.now();
    await page.waitForFunction(() => !document.querySelector(".editor-lamp.checking"));
    waits.push(Date.now() - start);
  }
  console.log(`from the end of a stroke to its finished look: median ${waits.toSorted((a, b) => a - b)[3]} ms`);
});
