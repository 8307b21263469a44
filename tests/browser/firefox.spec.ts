// Playwright cannot drive Debian's Firefox. It is started on a page that runs the engine and posts back what it found.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import type { Engine } from "../../web/engine.ts";
import { APRON, ROOT } from "./game.ts";

type Findings = { standing: string; recorded: number[] } | { error: string };

/** No traffic but the test's own. */
const QUIET = {
  "app.normandy.enabled": false,
  "app.shield.optoutstudies.enabled": false,
  "app.update.auto": false,
  "app.update.disabledForTesting": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtab.preload": false,
  "browser.newtabpage.enabled": false,
  "browser.newtabpage.activity-stream.feeds.system.topstories": false,
  "browser.newtabpage.activity-stream.feeds.topsites": false,
  "browser.newtabpage.activity-stream.showSponsoredTopSites": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.search.update": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "messaging-system.rsexperimentloader.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Whatever these miss finds no host. The test's page is at a numeric address.
  "network.dns.disabled": true,
  "network.dns.disablePrefetch": true,
  "network.http.speculative-parallel-limit": 0,
  "network.prefetch-next": false,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.server": "",
  "toolkit.telemetry.unified": false,
};

/** Runs in Firefox: verifies the native replay, and records 20 s of a race of six with the accelerator held. */
async function inFirefox(engine: Engine): Promise<Findings> {
  const get = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(await (await fetch(name)).arrayBuffer());
  const way = { reverse: false, mirror: false, roadPixel: null };
  const files = { picture: await get("track.png"), ini: await get("level.ini"), pictureFile: "", defaultName: "" };
  const { track } = engine.buildCourse({ ...way, ...files, planLines: true }, () => {});
  if (!track) return { error: "The track was not built." };
  const { standing } = engine.verifyReplay(await get("native.apron"), track.packed);
  const game = new engine.Game();
  game.setCourse(track.packed, null);
  game.start(
    { mode: "race", skill: "hard", carts: 6, seed: 7, items: true, mixedField: true, lapToBeat: [], laps: 0 },
    new engine.Bench(),
  );
  game.hold(0, 1);
  // The countdown comes first.
  for (let seconds = 0; seconds < 23; seconds += 0.25) game.advance(0.25);
  const made = game.replay({ ...way, id: "taxiway", picture: new Uint8Array(), ini: new Uint8Array() }, "Firefox");
  return made.bytes ? { standing, recorded: Array.from(made.bytes) } : made;
}

const PAGE = `<!doctype html><script type="module">
  import("./engine.js").then((built) => built.default()).then(${inFirefox})
    .catch((error) => ({ error: String(error) }))
    .then((findings) => fetch("findings", { method: "POST", body: JSON.stringify(findings) }));
</script>`;

test("Firefox verifies a native replay, and records one that verifies natively", async () => {
  const native = test.info().outputPath("native.apron");
  execFileSync(APRON, ["race", "levels/taxiway", "--bots", "6", "--record", native], { cwd: ROOT });
  const served: Record<string, [type: string, body: Buffer | string]> = {
    "/": ["text/html", PAGE],
    "/engine.js": ["text/javascript", readFileSync(join(ROOT, "build/wasm/engine.js"))],
    "/engine.wasm": ["application/wasm", readFileSync(join(ROOT, "build/wasm/engine.wasm"))],
    "/track.png": ["image/png", readFileSync(join(ROOT, "levels/taxiway/track.png"))],
    "/level.ini": ["text/plain", readFileSync(join(ROOT, "levels/taxiway/level.ini"))],
    "/native.apron": ["application/octet-stream", readFileSync(native)],
  };
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("findings", await json(request));
    const [type, body] = served[request.url ?? ""] ?? ["text/plain", ""];
    response.writeHead(200, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const profile = test.info().outputPath("profile");
  mkdirSync(profile);
  const lines = Object.entries(QUIET).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const firefox = spawn(
    process.env.APRON_FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", profile, address],
    {
      stdio: "ignore",
      timeout: test.info().timeout - 10_000,
      env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    },
  );
  const ended = once(firefox, "exit").then(() => [{ error: "Firefox ended without an answer." }]);
  try {
    const [findings] = (await Promise.race([once(server, "findings"), ended])) as [Findings];
    if ("error" in findings) throw new Error(findings.error);
    expect(findings.standing).toBe("verified");
    const recorded = test.info().outputPath("firefox.apron");
    writeFileSync(recorded, Buffer.from(findings.recorded));
    const checked = JSON.parse(execFileSync(APRON, ["replay", recorded, "--json"], { cwd: ROOT, encoding: "utf8" }));
    expect(checked).toMatchObject({ verified: true, frames: 1200 });
  } finally {
    firefox.kill();
    server.close();
    server.closeAllConnections();
    await ended;
  }
});
