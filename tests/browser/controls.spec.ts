// Pads, touch, rebinding and the camera.
import { expect, type Locator, type Page } from "@playwright/test";
import { Key } from "../../web/engine/exports.ts";
import { expectAccessible } from "./axe.ts";
import { type Game, player, test } from "./game.ts";
import { Pad, XBOX } from "./pads.ts";
import { smallLoop } from "./pictures.ts";
import { Thumbs } from "./thumbs.ts";

const FRAME_S = 1.01 / 60;

test.use({ viewport: { width: 640, height: 360 } });

test.beforeEach(async ({ game, site }) => {
  await game.serveLevels([{ folder: "ring", picture: smallLoop(), ini: "scale = 0.2\nstart = 260,80,0\nlaps = 1" }]);
  await game.open(site);
});

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const keysHeld = async (game: Game): Promise<number> => player(await game.pass(2 * FRAME_S, false)).keys;

test("a pad steers in proportion, rumbles on a hit, and pauses when it is unplugged", async ({ page, game }) => {
  await game.start("Practice");
  const pad = await Pad.plug(game, 0, { ...XBOX, id: "DualSense Wireless Controller (Vendor: 054c)" });
  const turnAt = async (stick: number): Promise<number> => {
    await pad.hold(["RT"], { 0: stick });
    await page.keyboard.press("Backspace");
    await pad.hold([]);
    await pad.hold(["RT"]);
    const before = player(await game.state()).heading;
    return player(await game.pass(0.8, false)).heading - before;
  };
  const full = await turnAt(1);
  expect(await turnAt(0.15)).toBe(0);
  expect((await turnAt(-0.4)) / full).toBeCloseTo(-0.22, 1);
  expect((await turnAt(0.7)) / full).toBeCloseTo(0.65, 1);
  await expect(page.locator(".hud-keys")).toContainText("R2 Accelerate");

  expect(await page.evaluate(() => window.rumbles)).toEqual([]);
  await pad.hold(["RT"], { 0: 0 });
  await game.pass(2, false);
  expect((await page.evaluate(() => window.rumbles))[0]?.strength).toBeGreaterThan(0.15);

  await pad.unplug();
  await expect(page.getByRole("dialog", { name: "Paused" })).toContainText("Esc");
  // With no standard mapping: its d-pad is one axis, and another axis rests at its end.
  const axes = [0, 0, -1, 0, 0, 0, 0, 0, 0, 1.28];
  const other = await Pad.plug(game, 2, { id: "USB Gamepad", mapping: "", axes, buttons: 12 });
  await game.pass(0.5, false);
  await other.tap(9);
  await game.pass(0, false);
  expect(await keysHeld(game)).toBe(0);
  await other.hold([0], { 9: 5 / 7 });
  expect(await keysHeld(game)).toBe(Key.up | Key.left);
});

test("two identical pads keep their players, whichever index they come back under", async ({ page, game }) => {
  const [first, second] = [await Pad.plug(game, 0), await Pad.plug(game, 1)];
  await game.closeTracks();
  await button(page, "Local play").click();
  await expect(page.getByRole("dialog", { name: "Local play" })).toBeVisible();
  await first.tap("A");
  await second.tap("A", "A");
  await expect(page.getByTestId("place-1")).toBeVisible();
  await game.pass(3, false);
  const steer = async (one: Pad, two: Pad): Promise<number[]> => {
    await one.hold(["Left"]);
    await two.hold(["Right"]);
    return (await game.pass(0.1, false)).carts.slice(-2).map(({ keys }) => keys);
  };
  const pause = page.getByRole("dialog", { name: "Paused" });

  await first.unplug();
  await expect(pause).toBeVisible();
  const back = await Pad.plug(game, 3);
  await game.pass(0.5, false);
  await back.tap("Start");
  expect(await steer(back, second)).toEqual([Key.left, Key.right]);

  // The browser gives out the lowest free index, which was once the other's.
  await second.unplug();
  await expect(pause).toBeVisible();
  const again = await Pad.plug(game, 0);
  await game.pass(0.5, false);
  await again.tap("Start");
  expect(await steer(back, again)).toEqual([Key.left, Key.right]);
});

test("a pad reaches every control of the menu, and works sliders, toggles and rebinding", async ({ page, game }) => {
  const pad = await Pad.plug(game);
  const unreached = () =>
    page.evaluate(() => {
      const { buttons } = window.fakePads[0] as { buttons: { value: number }[] };
      const reached = new Set([document.activeElement as HTMLElement]);
      for (const from of reached) {
        for (const way of from.matches("[type=range], select") ? buttons.slice(12, 14) : buttons.slice(12, 16)) {
          from.focus();
          from.scrollIntoView({ block: "center" });
          for (way.value of [1, 0]) window.passTime(0, false);
          reached.add(document.activeElement as HTMLElement);
        }
      }
      return [...document.querySelectorAll<HTMLElement>(".menu :is(button, input, select):enabled")]
        .filter((control) => control.checkVisibility() && !reached.has(control))
        .map((control) => control.closest("label, button")?.textContent);
    });
  expect(await unreached()).toEqual([]);
  for (const panel of ["career", "flight", "garage", "more", "tracks"] as const) {
    await game.panel(panel);
    expect(await unreached(), panel).toEqual([]);
  }

  await game.closeTracks();
  await button(page, "Settings").focus();
  await pad.tap("A");
  const music = page.getByRole("slider", { name: "Music" });
  await pad.goTo(music);
  const volume = Number(await music.inputValue());
  await pad.tap("Left", "Left");
  await expect(music).toHaveValue(String(volume - 10));
  await pad.choose(button(page, "Controls"));
  await pad.choose(button(page, "Reset cart: Y"));
  await pad.tap("Start");
  await game.pass(0.5, false);
  await pad.choose(button(page, "Reset cart: Y"));
  await pad.tap("RT");
  await expect(button(page, "Accelerate: Y")).toBeVisible();
  await game.pass(0.5, false);
  await pad.choose(page.getByRole("checkbox", { name: "Rumble" }));
  await pad.tap("B");
  await expect(music).toBeVisible();
  await pad.tap("B", "Start");
  await expect(page.getByTestId("time")).toBeVisible();
  await pad.hold(["Y", "Right"]);
  expect(player(await game.pass(6, false)).keys).toBe(Key.up | Key.right);
  expect(await page.evaluate(() => window.rumbles)).toEqual([]);
});

test("the luggage game is played by pad and by keys", async ({ page, game }) => {
  const pad = await Pad.plug(game);
  await button(page, "Catch the falling suitcase").focus();
  await pad.tap("A");
  await expect(button(page, "Start")).toBeFocused();
  await pad.tap("A");
  const across = async (id: string): Promise<number> => {
    const box = await page.getByTestId(id).first().boundingBox();
    return box ? box.x + box.width / 2 : 0;
  };
  const frame = (): Promise<unknown> => game.pass(0.04, false);
  await expect(button(page, "Start")).toBeHidden();
  await game.hold("ArrowUp");
  for (let i = 0; i < 8; i++) await frame();
  await game.hold();
  for (let i = 0; i < 90 && (await page.getByTestId("luggage-score").textContent()) === "0"; i++) {
    const gap = (await across("case")) - (await across("sight"));
    await pad.hold(i % 2 && Math.abs(gap) < 20 ? ["A"] : [], { 0: Math.abs(gap) < 15 ? 0 : 0.8 * Math.sign(gap) });
    await frame();
  }
  await expect(page.getByTestId("luggage-score")).toHaveText("50");
  await pad.hold([], { 0: 0 });
  await pad.tap("B");
  await expect(page.getByRole("dialog", { name: "Lost Luggage" })).toBeHidden();
});

test("keys are rebound from the pause, the throttle can be automatic, and the camera can turn", async ({
  page,
  game,
}) => {
  const roadAbove = async (): Promise<boolean> => {
    const [red = 0, green = 0] = (await game.pixels()).subarray(4 * (640 * 20 + 335));
    return green < red + 25;
  };
  // As in an iframe whose policy forbids pads.
  await page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("Not allowed", "SecurityError");
    };
  });
  await game.start("Practice");
  await page.keyboard.press("Escape");
  await button(page, "Controls").press("Enter");
  const status = page.getByRole("dialog").getByRole("status");
  await button(page, "Steer left: ←").press("Enter");
  await page.keyboard.press("Tab");
  await expect(status).toContainText("need Tab");
  await expectAccessible(page, "controls");
  await page.keyboard.press("Escape");
  await expect(button(page, "Steer left: ←")).toBeFocused();
  await page.keyboard.press("Enter");
  // The key that opens the inspector, on a Dvorak board.
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await devtools.send("Input.dispatchKeyEvent", { type, code: "KeyI", key: "c" });
  await expect(status).toHaveText("“Steer left” is now C.");
  await page.getByRole("checkbox", { name: "Automatic throttle" }).press("Space");
  expect(await roadAbove()).toBe(false);
  await page.getByRole("checkbox", { name: "Camera turns with the cart" }).press("Space");
  expect(await roadAbove()).toBe(true);
  await page.getByRole("radio", { name: "Gamepad" }).press("Space");
  await expect(status).toContainText("does not let this page use gamepads");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "Paused" })).toContainText("↑C↓→");
  await page.keyboard.press("Escape");
  await game.pass(0, false);

  await game.hold("ArrowLeft");
  expect(await keysHeld(game)).toBe(Key.up);
  await game.hold("KeyI");
  expect(await keysHeld(game)).toBe(Key.up | Key.left);
  await game.hold("ArrowDown");
  expect(player(await game.pass(0.5, false)).speed).toBeLessThan(-2);

  await page.keyboard.press("Escape");
  await button(page, "Controls").press("Enter");
  await button(page, "Defaults").press("Enter");
  await expect(button(page, "Steer left: ←")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a button stays under the finger that presses it after a key", async ({ page, game }) => {
    await game.start("Practice");
    const thumbs = await Thumbs.on(page);
    await page.keyboard.press("Escape");
    const menu = button(page, "Menu");
    await menu.hover();
    const before = await menu.boundingBox();
    await thumbs.put(0, await thumbs.middleOf("Menu"));
    expect(await menu.boundingBox()).toEqual(before);
    await thumbs.put(0);
    await expect(button(page, "Race")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("data-input", "touch");
  });

  test("at first each half of the screen steers, the cart accelerates by itself, and no key is named", async ({
    page,
    game,
  }) => {
    await game.start();
    const thumbs = await Thumbs.on(page);
    await thumbs.put(0, { x: 2, y: 300 });
    await game.pass(1, false);
    await expect(page.getByText("Hold to drive")).toHaveCount(0);
    await game.pass(2.25, false);
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ] as const) {
      await page.setViewportSize({ width, height });
      const places = [
        [0.48, 0.5, Key.up | Key.left],
        [0.52, 0.5, Key.up | Key.right],
        [0.99, 0.99, Key.up | Key.right],
      ];
      for (const [across, down, keys] of places) {
        await thumbs.put(0, { x: across * width, y: down * height });
        await expect.poll(() => keysHeld(game)).toBe(keys);
      }
      await thumbs.put(0, await thumbs.middleOf("Brake"));
      await expect.poll(() => keysHeld(game)).toBe(Key.down);
      await thumbs.put(0, await thumbs.middleOf("Boost"));
      await expect.poll(() => keysHeld(game)).toBe(Key.up | Key.boost);
    }
    await expect(page.locator("kbd:visible")).toHaveCount(0);
  });

  test("a finger joins local play, and drives only its own cart", async ({ page, game }) => {
    await game.fromDoor("Local play");
    await button(page, "Touch screen").tap();
    await page.keyboard.press("KeyW");
    await page.getByRole("button", { name: /^Start/ }).tap();
    await page.getByTestId("countdown-2").waitFor();
    await game.pass(0);
    await game.pass(3.25, false);
    const thumbs = await Thumbs.on(page);
    const zone = await button(page, "Steer left").boundingBox();
    await thumbs.put(0, { x: zone.x + 40, y: zone.y + zone.height - 40 });
    await game.hold("KeyD");
    await expect
      .poll(async () => (await game.pass(0.05)).carts.slice(-2).map(({ keys }) => keys))
      .toEqual([Key.up | Key.left, Key.right]);
  });

  test("with four buttons two thumbs work at once, and sliding off or a cancelled touch releases", async ({
    page,
    game,
  }) => {
    await game.fromDoor("Settings");
    await button(page, "Controls").tap();
    await page.getByRole("radio", { name: "Four buttons" }).check();
    await button(page, "Close").tap();
    await button(page, "Close").tap();
    await game.start("Practice");
    const thumbs = await Thumbs.on(page);
    const expectKeys = (keys: number): Promise<void> => expect.poll(() => keysHeld(game)).toBe(keys);
    for (const [width, height] of [
      [640, 360],
      [360, 640],
    ] as const) {
      await page.setViewportSize({ width, height });
      await thumbs.put(0, { x: width - 2, y: height - 2 });
      await thumbs.put(1, { x: 2, y: height - 200 });
      await expectKeys(Key.up | Key.left);
      await thumbs.put(1, await thumbs.middleOf("Steer right"));
      await expectKeys(Key.up | Key.right);
      await thumbs.put(1, await thumbs.middleOf("Reset cart"));
      await expectKeys(Key.up);
      await thumbs.put(0, { x: width / 2, y: 60 });
      await expectKeys(0);
      await thumbs.put(0, await thumbs.middleOf("Brake"));
      await expectKeys(Key.down);
      await thumbs.cancel();
      await expectKeys(0);
    }
    expect(await page.evaluate(() => [visualViewport?.scale, scrollY, String(getSelection())])).toEqual([1, 0, ""]);

    // A browser makes no click of a second finger.
    await thumbs.put(0, await thumbs.middleOf("Accelerate"));
    await thumbs.put(1, await thumbs.middleOf("Pause"));
    await thumbs.put(1);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  });
});
