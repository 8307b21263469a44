import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import type { Engine, RaceState } from "../../web/engine/exports.ts";
import { test } from "./firefox.ts";
import { APRON, player, ROOT, shareOfRoad, stepFramesByHand } from "./game.ts";

type Findings = { standing: string; recorded: number[] } | { error: string };

/** Runs in Firefox: verifies the native replay, and records 20 s of a race of six with the accelerator held. */
async function inFirefox(engine: Engine): Promise<Findings> {
  const get = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await (await fetch(name)).arrayBuffer());
  const way = {
    reverse: false,
    mirror: false,
    roadPixel: null,
    start: null,
    metresPerPixel: null,
    route: [],
    recordedHash: "",
  };
  const files = {
    picture: await get("level/track.png"),
    ini: await get("level/level.ini"),
    pictureFile: "",
    defaultName: "",
  };
  const track = engine.buildPaletteCourse({ options: way, ...files, planFor: "classic" }, () => {})?.track;
  if (!track) return { error: "The track was not built." };
  const { standing } = engine.verifyReplay(await get("out/native.apron"), track.packed);
  const game = new engine.Game();
  game.setCourse(track.packed, null);
  game.start(
    {
      mode: "race",
      skill: "hard",
      carts: 6,
      seed: 7,
      items: true,
      mixedField: true,
      lapToBeat: [],
      laps: 0,
      party: null,
      looks: { livery: "", beacon: "", horn: "" },
      beginner: false,
      shift: "",
    },
    new engine.TuningBench(),
  );
  game.hold(0, 1);
  // The countdown comes first.
  for (let seconds = 0; seconds < 23; seconds += 0.25) game.advance(0.25);
  const made = game.replay(
    { options: way, id: "taxiway", picture: new Uint8Array(), ini: new Uint8Array() },
    "Firefox",
  );
  return made.bytes ? { standing, recorded: Array.from(made.bytes) } : made;
}

test("Firefox verifies a native replay, and records one that verifies natively", async ({ tab, host }) => {
  const native = test.info().outputPath("native.apron");
  execFileSync(APRON, ["race", "levels/taxiway", "--bots", "6", "--record", native], { cwd: ROOT });
  host.pages.set("/index.html", "<!doctype html>");
  const site = host.serve("/", join(ROOT, "build/wasm"));
  host.serve("/level/", join(ROOT, "levels/taxiway"));
  host.serve("/out/", dirname(native));
  await tab.goto(site);
  const findings = (await tab.evaluate(
    `import("${site}engine.js").then((built) => built.default()).then(${inFirefox})`,
  )) as Findings;
  if ("error" in findings) throw new Error(findings.error);
  expect(findings.standing).toBe("verified");
  const recorded = test.info().outputPath("firefox.apron");
  writeFileSync(recorded, Buffer.from(findings.recorded));
  const checked = JSON.parse(execFileSync(APRON, ["replay", recorded, "--json"], { cwd: ROOT, encoding: "utf8" }));
  expect(checked).toMatchObject({ verified: true, frames: 1200 });
});

test("the page plays in Firefox: a cart drives on the keys, and the track is drawn", async ({ tab, host }) => {
  await tab.evaluateOnNewDocument(stepFramesByHand);
  await tab.goto(host.serve("/my games/apron/"));
  await tab.waitForSelector(".menu, [role=alert]", { timeout: 120_000 });
  expect(await tab.$$eval("[role=alert]", (alerts) => alerts.map((alert) => alert.textContent))).toEqual([]);
  await tab.click(".launch .primary");
  await tab.keyboard.down("ArrowUp");
  const { state, pixels } = await tab.evaluate(() => {
    for (let frame = 1; frame <= 20; ++frame) window.passTime(250, frame === 20);
    const small = new OffscreenCanvas(80, 60).getContext("2d") as OffscreenCanvasRenderingContext2D;
    small.imageSmoothingEnabled = false;
    small.drawImage(document.getElementById("canvas") as HTMLCanvasElement, 0, 0, 80, 60);
    return { state: window.apronRush?.state() as RaceState, pixels: [...small.getImageData(0, 0, 80, 60).data] };
  });
  const road = shareOfRoad(Buffer.from(pixels));
  expect(player(state).speed).toBeGreaterThan(5);
  expect(road).toBeGreaterThan(0.05);
  expect(road).toBeLessThan(0.6);
  expect(await tab.$eval("[data-testid=time]", (clock) => clock.textContent)).toMatch(/^0:01\./);
});
