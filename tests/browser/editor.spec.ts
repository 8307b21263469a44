import { expect } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { Drawing, loop, type Place, path } from "./drawing.ts";
import { Game, player, test } from "./game.ts";

const READY = /^Ready/;
const OIL = "#000000";

test("from a blank page to racing bots, and to a friend racing the link", async ({ page, game, site, browser }) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  await expect(page.getByRole("heading", { name: "Draw a loop" })).toBeVisible();
  await expectAccessible(page, "the blank editor");

  await drawing.drag(loop(0.17));
  await expect(drawing.standing).toHaveText(READY);
  await expect(page.getByTestId("bot-lap")).toHaveText(/^0:\d\d\.\d\d$/);
  await expect(page.getByTestId("targets").getByRole("listitem")).toHaveText(Array(4).fill(/0:\d\d\.\d\d/));
  // These are the keys of tools, of the test drive and of the game's own commands.
  await page.getByRole("textbox", { name: "Name of the track" }).pressSequentially("Bent pivot mile");
  await drawing.type("Laps", 1);
  await drawing.choose("Theme", "Snow");

  await drawing.button("Race bots").click();
  await expect(page.getByTestId("place")).toHaveText("6/6");
  const built = await game.outline();
  expect(built).toMatchObject({ name: "Bent pivot mile", theme: "snow", laps: 1, closed: true });
  await game.pass(3, false);
  await game.driveUntil((state) => state.phase === "results", 14, undefined, 0.15);
  await drawing.button("Back to the editor").click();
  await expect(drawing.button("Undo")).toBeEnabled();
  const link = await drawing.link();
  expect(link.length).toBeLessThan(1500);

  const profile = await browser.newContext({ viewport: { width: 480, height: 360 }, serviceWorkers: "block" });
  const friend = new Game(await profile.newPage());
  await friend.holdTheClock();
  await friend.page.goto(link);
  await friend.page.getByTestId("draw-out").click();
  await expect(friend.page.getByTestId("lap")).toHaveText("1/1");
  expect(await friend.outline()).toEqual(built);
  await friend.hold("ArrowUp");
  expect(player(await friend.pass(4, false)).speed).toBeGreaterThan(3);
  await profile.close();
});

test("a lap is clicked out, test-driven unfinished, closed, shaped and given a flyover", async ({
  page,
  game,
  site,
}) => {
  const drawing = new Drawing(page);
  const corners = path("20,35 35,38 65,62 80,65 80,35 65,38 35,62 20,65");
  await game.open(site);
  await drawing.open();
  await drawing.click(...corners.slice(0, 5));
  await expect(drawing.standing).toHaveText("Not ready yet");
  await drawing.button("Race bots").click();
  await expect(page.getByText("Bots need a closed lap")).toBeVisible();

  // The cart stands under the cursor, so it is as far from where it stood the first time as the cursor is.
  const startFrom = async (place: Place) => {
    await drawing.hover(place);
    await page.keyboard.press("t");
    await expect(page.getByTestId("time")).toBeVisible();
    const cart = player(await game.state());
    await page.keyboard.press("Escape");
    await expect(drawing.map).toBeVisible();
    return cart;
  };
  const [first, second] = [await startFrom([0.35, 0.38]), await startFrom([0.65, 0.62])];
  const [from, to] = await drawing.inWindow([0.35, 0.38], [0.65, 0.62]);
  expect(second.x - first.x).toBeGreaterThan(40);
  expect((second.y - first.y) / (second.x - first.x)).toBeCloseTo(
    (Number(to?.y) - Number(from?.y)) / (Number(to?.x) - Number(from?.x)),
    1,
  );

  // The view is as it was, or these would miss.
  await drawing.click(...corners.slice(5), corners[0] as Place);
  const metres = await drawing.lapMetres();
  await drawing.click([0.5, 0.5]);
  await expect(page.getByRole("radio", { name: "Over, then under" })).toBeChecked();
  await drawing.drag(path("80,35 85,30 90,25"));
  await expect(page.getByRole("heading", { name: "Point 5" })).toBeVisible();
  expect(await drawing.lapMetres()).toBeGreaterThan(metres + 15);
  await drawing.type("Width", 16);
  await page.keyboard.press("]");
  await expect(drawing.field("Width")).toHaveValue("16.5");
  await expect(drawing.standing).toHaveText(READY);
  await expectAccessible(page, "the editor with a point selected");

  // A double click on the road adds a point, and one on a point removes it.
  for (const added of [1, 0]) {
    for (const { x, y } of await drawing.inWindow([0.42, 0.44])) await page.mouse.dblclick(x, y);
    await expect(page.getByRole("heading", { name: "Point 3" })).toHaveCount(added);
    // Somewhere else, so that the next is not a third click.
    await drawing.click([0.9, 0.25]);
  }

  await page.keyboard.press("Delete");
  expect(await drawing.lapMetres()).toBeLessThan(metres);
  for (let i = 0; i < 5; i++) await page.keyboard.press("Control+z");
  expect(await drawing.lapMetres()).toBe(metres);
});

test("paint shows at once, problems are pinned, things are placed, and 200 steps are undone", async ({
  page,
  game,
  site,
}) => {
  const drawing = new Drawing(page);
  await game.open(site);
  await drawing.open();
  await drawing.drag(loop(0.3));
  const plain = await drawing.link();

  await drawing.choose("Tool", "Line");
  await drawing.choose("Paint", "Wall");
  await drawing.drag(path("70,50 80,50 90,50"));
  await expect(page.getByTestId("problem")).toHaveText([/gap/]);
  const pin = await page.getByTestId("pin").boundingBox();
  const [cut] = await drawing.inWindow([0.8, 0.5]);
  expect(Math.hypot(Number(pin?.x) - Number(cut?.x), Number(pin?.y) - Number(cut?.y))).toBeLessThan(60);
  const underTip = ({ x, y, width, height }: NonNullable<typeof pin>) =>
    document.elementFromPoint(x + width / 2, y + height + 3)?.className;
  expect(pin && (await page.evaluate(underTip, pin))).toBe("editor-map");
  await expectAccessible(page, "the editor with a problem");
  await page.keyboard.press("e");
  await drawing.type("Size", 12);
  await drawing.drag(path("68,50 80,50 95,50"));
  await expect(drawing.standing).toHaveText(READY);

  // Paint that joins no road is no part of the track, and stays in sight all the same.
  await page.keyboard.press("b");
  await drawing.choose("Paint", "Oil");
  await drawing.choose("Where it paints", "Anywhere");
  await drawing.type("Size", 10);
  await drawing.hover([0.45, 0.5]);
  await page.mouse.down();
  await drawing.hover([0.6, 0.5]);
  expect(await drawing.colourAt([0.5, 0.5])).toBe(OIL);
  await page.mouse.up();
  await drawing.read();
  expect(await drawing.colourAt([0.5, 0.5])).toBe(OIL);
  await page.keyboard.press("g");
  await drawing.choose("Paint", "Ice");
  await drawing.click([0.47, 0.5]);
  expect(await drawing.colourAt([0.55, 0.5])).toBe("#9fe8f5");

  await page.keyboard.press("o");
  await drawing.choose("Thing to place", "Hangar");
  await drawing.drag(path("10,10 10,15 10,20"));
  await expect(drawing.field("Angle")).toHaveValue("90");
  await page.keyboard.press("r");
  await expect(drawing.field("Angle")).toHaveValue("105");
  await expectAccessible(page, "the editor's things");
  await page.keyboard.press("?");
  await expectAccessible(page, "the editor's shortcuts");
  await page.keyboard.press("Escape");

  // Two steps a round: a nudge and a turn do not merge.
  await drawing.map.focus();
  for (let round = 0; round < 100; round++) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("r");
  }
  const steps = 206;
  const last = await drawing.link();
  for (let i = 0; i < steps; i++) await page.keyboard.press("Control+z");
  expect(await drawing.link()).toBe(plain);
  for (let i = 0; i < steps; i++) await page.keyboard.press("Control+Shift+Z");
  await expect(drawing.button("Redo")).toBeDisabled();
  expect(await drawing.link()).toBe(last);
});

test("the map moves and zooms under a pin, and a short cut is allowed, or drawn as a side road", async ({
  page,
  game,
  site,
}) => {
  const drawing = new Drawing(page);
  const pin = async () => (await page.getByTestId("pin").boundingBox()) ?? { x: 0, y: 0 };
  await game.open(site);
  await drawing.open();
  await drawing.click(...path("15,25 50,25 50,50 85,50 85,75 50,75 15,75 15,25"));
  await page.keyboard.press("l");
  await drawing.drag(path("50,50 50,60 50,75"));
  await expect(page.getByTestId("problem")).toHaveText([/saves \d+ m.*or allow it\.$/]);

  const before = await pin();
  const width = (await drawing.map.boundingBox())?.width ?? 0;
  await drawing.drag(path("30,40 35,40 40,40"), "middle");
  await page.keyboard.down("Space");
  await drawing.drag(path("30,40 35,40 40,40"));
  await page.keyboard.up("Space");
  await expect.poll(async () => (await pin()).x - before.x).toBeCloseTo(0.2 * width, 0);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await pin()).x - before.x).toBeGreaterThan(0.24 * width);

  await drawing.button("Allow this way").click();
  await expect(drawing.standing).toHaveText(READY);
  await expect(drawing.button("Allow this way")).toBeHidden();

  await drawing.button("My tracks").click();
  await page.getByRole("dialog").locator(".primary").click();
  await expect(drawing.standing).toHaveText("No road yet");
  await drawing.click(...path("15,25 50,25 50,50 85,50 85,75 50,75 15,75 15,25"));
  await drawing.button("Add a side road").click();
  await drawing.click(...path("50,25 80,27 85,50"));
  await drawing.button("Test drive").click();
  await expect(page.getByTestId("time")).toBeVisible();
  expect((await game.outline()).paths).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger or a pen draws, a second finger moves the map, and a cancelled stroke is gone", async ({
    page,
    game,
    site,
  }) => {
    const drawing = new Drawing(page);
    const devtools = await page.context().newCDPSession(page);
    const fingers = async (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...places: Place[]) => {
      const touchPoints = (await drawing.inWindow(...places)).map((point, id) => ({ ...point, id }));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const pen = async (type: "mousePressed" | "mouseMoved" | "mouseReleased", place: Place) => {
      const [{ x, y } = { x: 0, y: 0 }] = await drawing.inWindow(place);
      const buttons = type === "mouseReleased" ? 0 : 1;
      await devtools.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        pointerType: "pen",
        button: "left",
        buttons,
        clickCount: 1,
      });
    };
    await game.arrive(site);
    await drawing.open();
    for (const [i, place] of loop(0.36).entries()) await fingers(i === 0 ? "touchStart" : "touchMove", place);
    await fingers("touchEnd");
    await expect(drawing.standing).toHaveText(READY);
    await expectAccessible(page, "the editor on a phone");
    expect(await page.evaluate(() => document.querySelector(".editor")?.scrollWidth)).toBe(360);

    await drawing.choose("Tool", "Brush");
    await drawing.choose("Paint", "Oil");
    await drawing.choose("Where it paints", "Anywhere");
    await drawing.type("Size", 8);
    const across = async () => {
      await fingers("touchStart", [0.35, 0.5]);
      await fingers("touchMove", [0.65, 0.5]);
      await expect.poll(() => drawing.colourAt([0.45, 0.5])).toBe(OIL);
    };
    await across();
    await fingers("touchCancel");
    await expect.poll(() => drawing.colourAt([0.45, 0.5])).not.toBe(OIL);

    // The hand that holds the pen rests on the screen.
    await pen("mousePressed", [0.35, 0.4]);
    await fingers("touchStart", [0.7, 0.6]);
    await pen("mouseMoved", [0.65, 0.4]);
    await fingers("touchEnd");
    await pen("mouseReleased", [0.65, 0.4]);
    await expect.poll(() => drawing.colourAt([0.45, 0.4])).toBe(OIL);
    expect(await drawing.colourAt([0.7, 0.6])).not.toBe(OIL);

    // Twice as large about the middle: the pen's stroke moves out, and the finger's has gone.
    await across();
    await fingers("touchMove", [0.6, 0.5]);
    await fingers("touchStart", [0.6, 0.5], [0.4, 0.5]);
    await fingers("touchMove", [0.7, 0.5], [0.3, 0.5]);
    await fingers("touchEnd");
    await expect.poll(() => drawing.colourAt([0.4, 0.3])).toBe(OIL);
    expect(await drawing.colourAt([0.4, 0.5])).not.toBe(OIL);
  });
});
