// Where devices and browsers differ. Each is played by Chromium with a stand-in, and none is the real thing.
import { expect } from "@playwright/test";
import { Key } from "../../web/engine/exports.ts";
import { Quality } from "../../web/play/quality.ts";
import { player, test } from "./game.ts";
import { button } from "./library.ts";
import { Pad } from "./pads.ts";

test("the screen stays awake for a race, sound ignores the silent switch, and storage is kept once it matters", async ({
  page,
  game,
  site,
}) => {
  await page.addInitScript(() => {
    const asked = { locks: 0, persist: 0, audio: { type: "auto" }, blobs: [] };
    Object.assign(window, { asked });
    navigator.audioSession = asked.audio;
    navigator.storage.persist = async () => ++asked.persist;
    navigator.wakeLock.request = async () => ++asked.locks && { release: () => asked.locks-- };
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => asked.blobs.push(blob.type) && create(blob);
  });
  const asked = () => page.evaluate("window.asked");
  await game.open(site);
  expect(await asked()).toMatchObject({ locks: 0, persist: 0 });
  await game.start();
  await expect.poll(asked).toMatchObject({ locks: 1, persist: 0, audio: { type: "playback" } });
  await page.keyboard.press("KeyM");
  await page.keyboard.press("Escape");
  await expect.poll(asked).toMatchObject({ locks: 0, audio: { type: "ambient" } });
  await page.keyboard.press("Escape");
  await game.driveToFlag();
  await game.settle();
  await button(page, "Download replay").click();
  await expect.poll(asked).toMatchObject({ locks: 0, persist: 1, blobs: ["application/octet-stream"] });
});

test("Command lets go of the keys, and an Xbox pad in an old Firefox has its triggers", async ({ game, site }) => {
  await game.open(site);
  await game.start("Practice");
  const held = async () => player(await game.pass(0.05, false)).keys;
  await game.pass(3.25, false);
  await game.hold("ArrowLeft");
  expect(await held()).toBe(Key.left);
  await game.hold("ArrowLeft", "Meta");
  expect(await held()).toBe(0);
  await game.hold();

  const pad = await Pad.plug(game, 0, {
    id: "045e-028e-Microsoft X-Box 360 pad",
    mapping: "standard",
    axes: [0, 0, 0, 0, -1, -1],
    buttons: 17,
  });
  expect(await held()).toBe(0);
  await pad.hold(["Y"], { 5: 1 });
  expect(await held()).toBe(Key.up | Key.boost);
  await pad.hold([], { 4: 1, 5: -1 });
  expect(await held()).toBe(Key.down);
});

test("quality falls until frames are quick, and is given back where it makes no difference", () => {
  const settled = (msAt) => {
    const quality = new Quality();
    for (let frame = 0; frame < 1000; frame++) quality.note(msAt(quality.scale, frame));
    return [quality.scale, quality.plain];
  };
  expect(settled((_, frame) => (frame % 20 === 0 ? 200 : 16.7))).toEqual([1, false]);
  expect(settled((scale) => 60 * scale ** 2)).toEqual([0.55, true]);
  expect(settled((scale) => 200 * scale ** 2)).toEqual([0.4, true]);
  expect(settled(() => 33.3)).toEqual([1, false]);
});

test.describe("on a phone held upright", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("slow frames shrink the picture, and any file can be chosen as a replay", async ({ page, game, site }) => {
    await game.arrive(site);
    await game.panel("more");
    await expect(page.locator(".more-panel [type=file]")).not.toHaveAttribute("accept");
    await game.pass(0);
    const size = () => page.locator("#canvas").evaluate(({ width, clientWidth }) => [width, clientWidth]);
    expect(await size()).toEqual([360, 360]);
    for (let frame = 0; frame < 25; frame++) await game.pass(0.05, false);
    expect(await size()).toEqual([270, 360]);
  });

  test("the editor says that it has saved, and the brush's size is in sight", async ({ page, game, site }) => {
    await game.arrive(site);
    await button(page, "Editor").tap();
    await page.getByRole("radio", { name: "Brush" }).check();
    await expect(page.getByRole("slider", { name: "Size" })).toBeInViewport({ ratio: 1 });
    await page.mouse.move(100, 420);
    await page.mouse.down();
    await page.mouse.move(250, 440);
    await page.mouse.up();
    await expect(page.getByTestId("save-state")).toHaveText("Saved");
    await expect(page.getByTestId("save-state")).toHaveCSS("clip-path", "none");
  });
});
