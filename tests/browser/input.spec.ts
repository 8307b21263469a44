import { expect } from "@playwright/test";
import { Key } from "../../web/engine/exports.ts";
import { player, test } from "./game.ts";

const FRAME_S = 1.01 / 60;

test.use({ viewport: { width: 480, height: 360 } });

test("a throttle held through the countdown, a pause or a restart pulls away at once", async ({ page, game, site }) => {
  await game.open(site);
  await game.hold("ArrowUp");
  await game.start();
  const pullsAwayAtTheGreenLight = async (): Promise<void> => {
    expect(player(await game.pass(2.95)).speed).toBe(0);
    const away = await game.pass(0.1);
    expect(away.frame).toBeLessThanOrEqual(3);
    expect(player(away).speed).toBeGreaterThan(0.15 * away.frame);
  };
  await pullsAwayAtTheGreenLight();

  await page.keyboard.press("Escape");
  const paused = await game.pass(1);
  await page.keyboard.press("Escape");
  await game.pass(0);
  expect(player(await game.pass(FRAME_S)).speed).toBeGreaterThan(player(paused).speed);

  await page.keyboard.press("Backspace");
  await game.pass(0);
  await pullsAwayAtTheGreenLight();
});

test("a tap shorter than a frame counts, bindings are physical, and keys never scroll", async ({
  page,
  game,
  site,
}) => {
  await game.open(site);
  await game.start("Practice");
  await page.keyboard.press("ArrowLeft");
  expect(player(await game.pass(FRAME_S)).keys).toBe(Key.left);
  expect(player(await game.pass(FRAME_S)).keys).toBe(0);

  // On AZERTY, the keys where QWERTY has W and A type z and q.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key: "q" });
  await game.pass(FRAME_S);
  expect(player(await game.pass(FRAME_S)).keys).toBe(Key.up | Key.left);

  const cancelled = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
    return codes;
  });
  const scrollers = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"];
  for (const key of [...scrollers, "Tab"]) await page.keyboard.press(key);
  expect(await cancelled.jsonValue()).toEqual(scrollers);

  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await page.keyboard.type("wasd prin!");
  await page.keyboard.press("Backspace");
  await expect(page.getByRole("textbox")).toHaveValue("wasd prin");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("in an iframe, clicking outside pauses with no key stuck, and clicking back returns the keyboard", async ({
  page,
  game,
  site,
}) => {
  await page.setViewportSize({ width: 700, height: 600 });
  await page.route(`${site}portal.html`, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<h1>Portal</h1><iframe src="./" width="640" height="480"></iframe>`,
    }),
  );
  await game.holdTheClock();
  await page.goto(`${site}portal.html`);
  const inner = page.frameLocator("iframe");
  await inner.getByRole("button", { name: "Tracks" }).click();
  await inner.getByRole("radio", { name: "Practice" }).check();
  await inner.getByRole("button", { name: "Race" }).click();
  game.frame = page.frames()[1] ?? game.frame;
  await game.pass(0);
  await game.hold("ArrowUp", "ArrowRight");
  const before = await game.pass(0.3);
  expect(player(before).keys).toBe(Key.up | Key.right);

  await page.getByText("Portal").click();
  await expect(inner.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await game.hold();
  expect((await game.pass(2)).time).toBe(before.time);

  await page.locator("iframe").click({ position: { x: 420, y: 240 } });
  await page.keyboard.press("Escape");
  expect((await game.pass(0.25)).frame).toBe(before.frame);
  expect(player(await game.pass(FRAME_S)).keys).toBe(0);
  await game.hold("KeyW");
  expect(player(await game.pass(FRAME_S)).keys).toBe(Key.up);
});
