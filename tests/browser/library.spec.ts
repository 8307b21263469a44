// Keeping tracks, on the browser's own IndexedDB.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { carriedIni } from "../../web/build/carried.ts";
import { expectAccessible } from "./axe.ts";
import { APRON, Game, test } from "./game.ts";
import {
  begin,
  button,
  cards,
  download,
  HALF_DONE,
  key,
  LIBRARY,
  nameField,
  only,
  openEditor,
  POCKET,
  rename,
  seed,
  stored,
} from "./library.ts";
import { upload } from "./pictures.ts";

/** Pocket, as version 1 of the editor exported it. */
const FIRST_PNG = `${import.meta.dirname}/fixtures/export-v1.png`;

test.use({ viewport: { width: 1000, height: 620 } });

const names = async (page: Page): Promise<string[]> => (await cards(page)).map(({ name }) => name).sort();
const tile = (page: Page, name: string) => page.getByTitle(`Open ${name}`, { exact: true });

function hashOf(level: string): string {
  return JSON.parse(execFileSync(APRON, ["check", level, "--json"], { encoding: "utf8" })).track_hash;
}

function flipped(bytes: unknown): { base64: string } {
  const buffer = Buffer.from((bytes as { base64: string }).base64, "base64");
  buffer.writeUInt8(buffer.readUInt8(10) ^ 1, 10);
  return { base64: buffer.toString("base64") };
}

test("a stroke that is still being drawn when the tab is killed is there next time", async ({
  page,
  context,
  game,
  site,
}) => {
  await seed(page, only(POCKET));
  await begin(game, site);
  await openEditor(page);
  await page.keyboard.press("b");
  await page.mouse.move(400, 300);
  await page.mouse.down();
  // The hand never rests, so all that storage gets is a note.
  let note: { bytes: unknown } | undefined;
  for (let step = 0; !note; step++) {
    await page.mouse.move(400 + (step % 40) * 2, 310 + (step % 2) * 9);
    note = Object.entries(await stored(page)).find(([name]) => name.startsWith(key("note", "")))?.[1] as typeof note;
  }
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);

  const next = await context.newPage();
  await begin(new Game(next), site);
  await expect.poll(async () => Object.keys(await stored(next)).length).toBe(3);
  await expect.poll(async () => (await cards(next))[0]?.revision).toBeGreaterThan(2);
  const after = await stored(next);
  const size = (bytes: unknown): number => (bytes as { base64: string }).base64.length;
  expect(size(note.bytes)).toBeGreaterThan(size(LIBRARY[key("document", POCKET)]));
  expect(size(after[key("document", POCKET)])).toBeGreaterThanOrEqual(size(note.bytes));
  await openEditor(next);
  await expect(nameField(next)).toHaveValue("Pocket");
  await expect(next.getByRole("alert")).toHaveCount(0);

  // A change made the moment before a reload.
  await rename(next, "Just Now");
  await next.reload();
  await expect.poll(() => names(next)).toEqual(["Just Now"]);
});

test("good work is never replaced with something that cannot be opened", async ({ page, game, site }) => {
  const [good, card] = [LIBRARY[key("document", POCKET)], LIBRARY[key("track", POCKET)] as object];
  const note = Object.values(LIBRARY).find((value) => "base" in (value as object)) as object;
  const newer = { [key("track", "c3")]: { version: 2, title: "From the future" }, [key("document", "c3")]: "anything" };
  await seed(page, {
    ...LIBRARY,
    ...newer,
    [key("note", "cut")]: { ...note, writer: "cut", id: POCKET, base: 2, bytes: flipped(good) },
    [key("track", "d4")]: { ...card, id: "d4", name: "Rotten", changed: "2020-01-01T00:00:00.000Z" },
    [key("document", "d4")]: flipped(good),
    [key("previous", "d4")]: good,
  });
  await begin(game, site);
  // The sound note is filed, with the document that it replaces kept beside it. The damaged one is not.
  await expect.poll(async () => Object.keys(await stored(page)).filter((name) => name.includes("/note/"))).toEqual([]);
  expect(await names(page)).toEqual(["Half Done Again", "Pocket", "Rotten", undefined]);
  expect(await stored(page)).toMatchObject({
    ...only(POCKET),
    [key("previous", HALF_DONE)]: LIBRARY[key("document", HALF_DONE)],
  });

  await openEditor(page);
  await button(page, "My tracks").click();
  await expect(page.getByText("Saved by a newer Apron Rush, and left untouched: 1 track")).toBeVisible();
  await expect(tile(page, "Half Done Again")).toContainText("Unfinished");
  await expectAccessible(page, "My tracks");
  await tile(page, "Rotten").click();
  await expect(page.getByRole("alert")).toContainText("this is the one before it");
  await expect(nameField(page)).toHaveValue("Pocket");

  // From here on, what the editor saves goes bad on its way to being checked.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message?.job === "check" ? { ...message, input: message.input.slice(0, -1) } : message);
    };
  });
  await rename(page, "Spoilt");
  await expect(page.getByRole("alert")).toContainText("the last good version is kept");
  await expect(page.getByTestId("save-state")).toHaveText("Not saved");
  expect(await stored(page)).toMatchObject({
    ...newer,
    [key("previous", "d4")]: good,
    [key("track", "d4")]: { name: "Rotten" },
  });
});

test("two tabs keep both their versions, and with storage full editing goes on", async ({
  page,
  context,
  game,
  site,
}) => {
  await seed(page, only(POCKET));
  await begin(game, site);
  await openEditor(page);
  const other = await context.newPage();
  await begin(new Game(other), site);
  await openEditor(other);
  await rename(other, "Theirs");
  await expect.poll(() => names(page)).toEqual(["Theirs"]);
  await other.close();
  await rename(page, "Ours");
  await expect(page.getByRole("status").filter({ hasText: "Both versions are kept" })).toBeVisible();
  expect(await names(page)).toEqual(["Ours", "Theirs"]);
  await button(page, "Dismiss").click();

  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...both) {
      if (!location.hash) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, both);
    };
  });
  await rename(page, "Too Much");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await names(page)).toEqual(["Ours", "Theirs"]);
  const png = await download(page, button(page, "Download PNG"));
  expect(basename(png)).toBe("too-much.png");
  expect(hashOf(png)).toMatch(/^[0-9a-f]{16}$/);

  await page.evaluate(() => history.replaceState(null, "", "#room"));
  await rename(page, "Fits Again");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await names(page)).toEqual(["Fits Again", "Theirs"]);
});

test("exports open in apron with the page's hash, and in the editor as they were", async ({ page, game, site }) => {
  await seed(page, only(POCKET));
  await begin(game, site);
  await openEditor(page);
  await button(page, "Send").click();
  const hash = await page.getByTestId("track-hash").textContent();
  await expectAccessible(page, "Send");
  const png = await download(page, button(page, "Download PNG"));
  const zip = await download(page, button(page, "Download level folder"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(test.info().outputPath(name)), { recursive: true });
    writeFileSync(test.info().outputPath(name), bytes);
  }
  expect([hashOf(png), hashOf(test.info().outputPath("pocket"))]).toEqual([hash, hash]);
  expect(hashOf(FIRST_PNG)).toBe("de8afb5684473bfc");
  // The menu names a folder that has only this picture by it.
  expect(carriedIni(readFileSync(png))).toContain('name = "Pocket"');
  expect(carriedIni(readFileSync(png).subarray(0, 35))).toBeUndefined();
  await page.keyboard.press("Escape");

  await button(page, "My tracks").click();
  const backup = await download(page, button(page, "Download all"));
  await button(page, "Duplicate: Pocket").click();
  await button(page, "Delete: Pocket (copy)").click();
  await expect(tile(page, "Pocket (copy)")).toBeHidden();
  await button(page, "Undo").last().click();
  await expect(tile(page, "Pocket (copy)").locator("img")).toBeVisible();

  // Each of the four opens as the track that is already here, and adds nothing. Only the empty file is refused.
  const files = [png, zip, backup, FIRST_PNG].map((path) => upload(basename(path), readFileSync(path)));
  await page.getByLabel("Open a picture or a zip").setInputFiles([...files, upload("empty.png", Buffer.alloc(0))]);
  await expect(page.getByRole("alert")).toContainText(/1 file could not be opened.*empty\.png/);
  const now = await stored(page);
  const pockets = (await cards(page)).filter(({ name }) => name === "Pocket");
  expect(pockets.map(({ id }) => now[key("document", id)])).toEqual([LIBRARY[key("document", POCKET)]]);

  await button(page, "My tracks").click();
  await page.getByText("Remix one of").click();
  await button(page, "Ring").click();
  await expect(nameField(page)).toHaveValue("Ring remix");
});
