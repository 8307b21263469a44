// From the request for the page to the countdown, against the time that the same bytes alone take at 10 Mbit/s.
//
// The host gzips, and paces all of its answers over one line, each after a round trip of 20 ms. Throttling there covers
// workers, which the browser's own does not. Each visit is a new browser profile with nothing cached, its service worker
// allowed and its own clock. A script in the page presses "Race" the moment that it appears. The time runs from the start
// of navigation to the first animation frame that draws the countdown. The bytes are all that the host sent until then.
import { DIST, test } from "../browser/host.ts";

const LINE = { bitsPerSecond: 10e6, roundTripMs: 20 };
const VISITS = 7;

interface Times {
  menu: number;
  countdown: number;
}

declare const times: Promise<Times>;

function raceAtOnce(): void {
  const timed = new Promise<Times>((resolve) => {
    let menu = 0;
    const watcher = new MutationObserver(() => {
      const race = [...document.querySelectorAll("button")].find((button) => button.firstChild?.textContent === "Race");
      if (race && !menu) {
        menu = performance.now();
        race.click();
      }
      if (!document.querySelector("[data-testid=time]")) return;
      watcher.disconnect();
      // The game asked for its frame first, so it has drawn by then.
      requestAnimationFrame(() => resolve({ menu, countdown: performance.now() }));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { times: timed });
}

for (const folder of [DIST, process.env.APRON_OTHER_SITE ?? []].flat()) {
  test(`page request to countdown at 10 Mbit/s, for ${folder}`, async ({ browser, host }) => {
    const site = host.serve("/", folder);
    const visits: (Times & { bytes: number; ratio: number })[] = [];
    // The first visit only has the host compress its files.
    for (let visit = 0; visit <= VISITS; ++visit) {
      const context = await browser.newContext({ serviceWorkers: "allow", viewport: { width: 1280, height: 720 } });
      await context.addInitScript(raceAtOnce);
      const page = await context.newPage();
      host.sent.length = 0;
      await page.goto(site, { waitUntil: "commit" });
      const timed = await page.evaluate(() => times);
      const bytes = host.sent.reduce((sum, answer) => sum + answer.bytes, 0);
      if (host.line) visits.push({ ...timed, bytes, ratio: timed.countdown / ((8000 * bytes) / LINE.bitsPerSecond) });
      await context.close();
      host.line = LINE;
    }
    visits.sort((a, b) => a.ratio - b.ratio);
    const { bytes, menu, countdown, ratio } = visits[(VISITS - 1) / 2] as (typeof visits)[number];
    console.log(
      `${Math.round(bytes / 1000)} KB alone take ${Math.round(countdown / ratio)} ms. ` +
        `Menu after ${Math.round(menu)} ms, countdown after ${Math.round(countdown)} ms: ratio ${ratio.toFixed(2)}, ` +
        `the median of ${visits.map((each) => each.ratio.toFixed(2)).join(", ")}`,
    );
  });
}
