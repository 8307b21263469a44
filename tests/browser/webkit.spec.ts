import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Guest } from "../server/guest.ts";
import { rigFixture } from "../server/serve.ts";
import { player, shareOfRoad } from "./game.ts";
import { swapReplays } from "./swap-replays.ts";
import { test as base, KEYS } from "./webkit.ts";

const test = base.extend({ rig: rigFixture });

async function expectToDrive(webkit) {
  await webkit.keys({ type: "keyDown", value: KEYS.up });
  await expect.poll(async () => player(await webkit.run("window.apronRush.state()")).speed).toBeGreaterThan(5);
  await webkit.keys({ type: "keyUp", value: KEYS.up });
}

test("WebKit verifies a native replay, and records one that verifies natively", ({ webkit, host }) =>
  swapReplays(host, webkit.goto, webkit.run));

test("WebKit fetches each file once, and a cart drives on a track that is drawn", async ({ webkit, host }) => {
  // Or the service worker would store the site meanwhile.
  host.pages.set("/my games/sw.js", "");
  await webkit.goto(host.serve("/my games/"));
  await webkit.click("Race");
  await expect.poll(() => webkit.text("[data-testid=time]")).toMatch(/^0:/);
  const paths = host.sent.map(({ path }) => path);
  expect(paths).toEqual([...new Set(paths)]);
  await expectToDrive(webkit);
  const pixels = await webkit.run(`new Promise((resolve) => requestAnimationFrame(() => {
    const small = Object.assign(document.createElement("canvas"), { width: 80, height: 60 }).getContext("2d");
    small.drawImage(document.getElementById("canvas"), 0, 0, 80, 60);
    resolve([...small.getImageData(0, 0, 80, 60).data]);
  }))`);
  expect(shareOfRoad(Buffer.from(pixels))).toBeGreaterThan(0.05);
});

test("in WebKit a track link is reloaded in German, and the editor saves", async ({ webkit, host }) => {
  const link = readFileSync(join(import.meta.dirname, "fixtures/track-link-v1.txt"), "utf8").trim();
  const site = host.serve("/");
  await webkit.goto(`${site}?lang=de${link.slice(link.indexOf("#"))}`);
  for (const reload of [true, false]) {
    await expect.poll(() => webkit.text("[data-testid=time]")).toMatch(/^0:/);
    expect(await webkit.text(".counters")).toContain("Runde");
    expect(await webkit.text("[role=alert]")).toBeNull();
    if (reload) await webkit.call("/refresh");
  }

  await webkit.goto(`${site}?lang=en`);
  await webkit.click("Editor");
  await webkit.click("Brush");
  const to = (x, y) => ({ type: "pointerMove", x, y, duration: 50 });
  await webkit.mouse(to(150, 420), { type: "pointerDown", button: 0 }, to(250, 440), to(350, 420), {
    type: "pointerUp",
    button: 0,
  });
  await expect.poll(() => webkit.text("[data-testid=save-state]")).toBe("Saved");
});

test("WebKit races in a room, in step with the server", async ({ webkit, rig }) => {
  const server = await rig.server();
  const host = await Guest.join(server.url, "new");
  await webkit.goto(`${server.url}?room=${host.lobby.code}`);
  await host.until(({ members }) => members.length === 2);
  await host.race("taxiway");
  await expect.poll(() => webkit.text("[data-testid=time]")).toMatch(/^0:/);
  await expectToDrive(webkit);
  await expect.poll(() => webkit.run("window.apronRush.state().confirmed.frame")).toBeGreaterThan(300);
  expect(await server.metric("apron_desyncs_total")).toBe(0);
});
