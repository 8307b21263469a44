// Another browser verifies a native replay, and records one that verifies natively.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import type { Engine } from "../../web/engine/exports.ts";
import { APRON, ROOT } from "./game.ts";
import type { Host } from "./host.ts";

type Findings = { standing: string; recorded: number[] } | { error: string };

/** Runs in the browser: verifies the native replay, and records 20 s of a race of six with the accelerator held. */
async function inBrowser(engine: Engine): Promise<Findings> {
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
  const { standing } = engine.verifyReplay(await get("out/native.apron"), track.packed, () => {});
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
    "Browser",
  );
  return made.bytes ? { standing, recorded: Array.from(made.bytes) } : made;
}

export async function swapReplays(
  host: Host,
  goto: (url: string) => unknown,
  run: (script: string) => Promise<unknown>,
) {
  const native = test.info().outputPath("native.apron");
  execFileSync(APRON, ["race", "levels/taxiway", "--bots", "6", "--record", native], { cwd: ROOT });
  host.pages.set("/index.html", "<!doctype html>");
  const site = host.serve("/", join(ROOT, "build/wasm"));
  host.serve("/level/", join(ROOT, "levels/taxiway"));
  host.serve("/out/", dirname(native));
  await goto(site);
  const findings = (await run(
    `import("${site}engine.js").then((built) => built.default()).then(${inBrowser})`,
  )) as Findings;
  if ("error" in findings) throw new Error(findings.error);
  expect(findings.standing).toBe("verified");
  const recorded = test.info().outputPath("browser.apron");
  writeFileSync(recorded, Buffer.from(findings.recorded));
  const checked = JSON.parse(execFileSync(APRON, ["replay", recorded, "--json"], { cwd: ROOT, encoding: "utf8" }));
  expect(checked).toMatchObject({ verified: true, frames: 1200 });
}
