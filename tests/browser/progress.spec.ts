// Saved progress, on the browser's own IndexedDB.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { RecordKey } from "../../web/progress/save.ts";
import { test, visit } from "./harness/serve.ts";

const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const FIXTURE = fixture("progress-v2.json");
const VERSION_1 = fixture("progress-v1.json");
// Spelled out, because players' saves are under these names.
const DATABASE = "apron-rush-progress";
const TABLE = "saves";
const slotKey = (slot: number): string => `apron-rush/save/${slot}`;
const KEY: RecordKey = {
  rules: "classic",
  level: "taxiway",
  reversed: false,
  mirrored: false,
  trackHash: "5f3a9c01d2e4b678",
  physics: "1",
  cart: "tug",
  laps: 3,
  items: true,
};

/** Reads a slot behind the store's back, after writing `value` to it if there is one. */
function slot(page: Page, number: number, value?: unknown): Promise<unknown> {
  return page.evaluate(
    ({ database, table, key, value }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const store = opening.result.transaction(table, "readwrite").objectStore(table);
          if (value !== undefined) store.put(value, key);
          const reading = store.get(key);
          store.transaction.oncomplete = () => resolve(reading.result);
        };
      }),
    { database: DATABASE, table: TABLE, key: slotKey(number), value },
  );
}

async function visitWithSave(page: Page, address: string, save: unknown): Promise<void> {
  await slot(await visit(page, address), 1, save);
  await visit(page, address);
}

function saveLap(page: Page, seconds: number, key = KEY): Promise<void> {
  return page.evaluate(
    ({ key, seconds }) => {
      window.progress.submit(key, { lap: { seconds, splits: [] } });
      return window.progress.flush();
    },
    { key, seconds },
  );
}

function bestLap(page: Page, key = KEY): Promise<number | undefined> {
  return page.evaluate((key) => window.progress.record(key)?.lap?.seconds, key);
}

async function download(page: Page, button: string): Promise<string> {
  const coming = page.waitForEvent("download");
  await page.getByRole("region").getByRole("button", { name: button }).click();
  return readFileSync(await (await coming).path(), "utf8");
}

function importFile(page: Page, content: string): Promise<void> {
  const file = { name: "<i>mine.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.getByLabel("Import").setInputFiles(file);
}

test("an update keeps the records of another track or physics, and marks them", async ({ page, harness }) => {
  await visitWithSave(page, harness, FIXTURE);
  const updated = { ...KEY, physics: "2" };
  expect(await bestLap(page, updated)).toBeUndefined();
  await saveLap(page, 30, updated);
  await saveLap(page, 20, { ...updated, trackHash: "ab" });
  await visit(page, harness);
  const records = await page.evaluate((key) => window.progress.records(key), updated);
  expect(records.map((record) => [record.lap?.seconds, record.outdated])).toEqual([
    [24.5, "physics"],
    [30, null],
    [20, "track"],
  ]);
  expect(await page.evaluate(() => window.progress.medal({ rules: "classic", level: "taxiway" }))).toBe("gold");
});

test("a version 1 save is left to a game of that version, and what that adds is picked up", async ({
  page,
  harness,
}) => {
  await visitWithSave(page, harness, VERSION_1);
  expect(await page.evaluate(() => window.progress.hasClassicFromVersion1())).toBe(true);
  const rush: RecordKey = { ...KEY, rules: "rush", physics: "2" };
  await saveLap(page, 30, rush);
  expect(await slot(page, 1)).toBe(VERSION_1);

  await visitWithSave(page, harness, VERSION_1.replace('"seconds": 24.5', '"seconds": 22'));
  expect([await bestLap(page), await bestLap(page, rush)]).toEqual([22, 30]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("saving at the line leaves storage and the rest of the save alone until later", async ({ page, harness }) => {
  await visitWithSave(page, harness, FIXTURE);
  const seen = await page.evaluate(async (key) => {
    const work: string[] = [];
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      work.push("transaction");
      return transaction.apply(this, args);
    };
    const { stringify } = JSON;
    JSON.stringify = (value: unknown) => {
      if (!Array.isArray(value)) work.push("print");
      return stringify(value);
    };
    const written = new Promise((resolve) =>
      new BroadcastChannel("apron-rush-progress").addEventListener("message", resolve),
    );
    const inFrame = await new Promise((resolve) => {
      requestAnimationFrame(() => {
        window.progress.submit(key, { lap: { seconds: 21, splits: [] }, totalSeconds: 70, medal: "ace" });
        window.progress.submitCup("classic", 2, "hard", 1);
      });
      // The same frame, once the first callback's microtasks have run.
      requestAnimationFrame(() => resolve({ work: [...work], lap: window.progress.record(key)?.lap?.seconds }));
    });
    await written;
    JSON.stringify = stringify;
    return { inFrame, later: work.slice(0, 2) };
  }, KEY);
  expect(seen).toEqual({ inFrame: { work: [], lap: 21 }, later: ["transaction", "print"] });
  expect(await bestLap(await visit(page, harness))).toBe(21);
});

test("with storage full the old save survives, the player is told, and saving resumes", async ({ page, harness }) => {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(harness).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await visitWithSave(page, harness, FIXTURE);
  await page.evaluate(() => {
    const noise = (): string => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(3000))));
    for (let i = 0; i < 100; i++) window.progress.setSetting(`filler ${i}`, noise());
  });
  await saveLap(page, 20);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(await bestLap(page)).toBe(20);
  expect(await slot(page, 1)).toBe(FIXTURE);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.evaluate(() => window.progress.flush());
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await bestLap(await visit(page, harness))).toBe(20);
});

test("where touching storage throws, the game plays and the player is told and can export", async ({
  page,
  harness,
}) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
  });
  await visit(page, harness);
  await expect(page.getByRole("alert")).toContainText("not letting the game save");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await saveLap(page, 20);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(JSON.parse(await download(page, "Export")).records[0].lap.seconds).toBe(20);
});

test("storage that is slow to answer does not hold the game up, and loses nothing", async ({ context, harness }) => {
  const blocker = await context.newPage();
  await visitWithSave(blocker, harness, FIXTURE);
  await blocker.evaluate(
    ([database = "", table = ""]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open(database);
        opening.onsuccess = () => {
          const store = opening.result.transaction(table, "readwrite").objectStore(table);
          const hold = (): void => {
            store.count().onsuccess = hold;
            resolve();
          };
          hold();
        };
      }),
    [DATABASE, TABLE],
  );
  const page = await visit(await context.newPage(), harness);
  expect(await bestLap(page)).toBeUndefined();
  await page.evaluate(
    (key) => window.progress.submit(key, { lap: { seconds: 99, splits: [] }, totalSeconds: 70 }),
    KEY,
  );
  await blocker.close();
  await page.evaluate(() => window.progress.flush());
  const record = await (await visit(page, harness)).evaluate((key) => window.progress.record(key), KEY);
  expect([record?.lap?.seconds, record?.total?.seconds]).toEqual([24.5, 70]);
});

test("two tabs keep each other's records, and see them", async ({ context, harness }) => {
  const one = await visit(await context.newPage(), harness);
  const two = await visit(await context.newPage(), harness);
  const saveMany = async (page: Page, name: string, seconds: number): Promise<void> => {
    for (let i = 0; i < 5; i++) await saveLap(page, 40, { ...KEY, level: `${name} ${i}` });
    await saveLap(page, seconds);
  };
  await Promise.all([saveMany(one, "one", 22), saveMany(two, "two", 23)]);
  expect(JSON.parse((await slot(one, 1)) as string).records).toHaveLength(11);
  for (const page of [one, two]) {
    await expect(page.getByRole("definition").first()).toHaveText("11");
    await expect.poll(() => bestLap(page)).toBe(22);
  }
});

for (const [kind, save, message] of [
  ["damaged", FIXTURE.slice(0, 300), "is damaged: it is not valid JSON"],
  ["newer", FIXTURE.replace(/"version": ?2/, '"version": 3'), "from a newer Apron Rush"],
] as const) {
  test(`a ${kind} save is reported and left intact, and progress is saved beside it`, async ({ page, harness }) => {
    await visitWithSave(page, harness, save);
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await saveLap(page, 33);
    await visit(page, harness);
    expect(await bestLap(page)).toBe(33);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await slot(page, 1)).toBe(save);
    expect(await download(page, "Download that save")).toBe(save);
  });
}

test("a time that is not a number is ignored, and does not spoil the save", async ({ page, harness }) => {
  await visitWithSave(page, harness, FIXTURE);
  await saveLap(page, Number.NaN, { ...KEY, level: "other" });
  await saveLap(page, 0);
  await saveLap(page, 24);
  expect(await bestLap(await visit(page, harness))).toBe(24);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a listener that throws at another tab's news does not stop the saving", async ({ context, harness }) => {
  const one = await visit(await context.newPage(), harness);
  await one.evaluate((key) => {
    window.progress.subscribe(() => {
      if (window.progress.record(key)) throw new Error("A faulty listener");
    });
  }, KEY);
  await saveLap(await visit(await context.newPage(), harness), 25);
  await expect.poll(() => bestLap(one)).toBe(25);
  await expect(one.getByRole("alert")).toHaveCount(0);
  await saveLap(one, 24);
  expect(await bestLap(await visit(one, harness))).toBe(24);
});

test("a file is imported whole or not at all, and exported as it came", async ({ page, harness }) => {
  await visit(page, harness);
  await importFile(page, FIXTURE.replace("2350", "-1"));
  await expect(page.getByRole("alert")).toContainText("Nothing was imported from <i>mine.json: luggageBest should be");
  expect(await bestLap(page)).toBeUndefined();

  await importFile(page, FIXTURE);
  await expect(page.getByRole("status")).toHaveText("Imported 12 improvements.");
  await page.evaluate(() => window.progress.flush());
  await visit(page, harness);
  const expected = JSON.parse(FIXTURE);
  expected.parts = [{ name: "language", version: 1, data: null }];
  expect(JSON.parse(await download(page, "Export"))).toEqual(expected);
  const settings = await page.evaluate(() =>
    ["__proto__", "constructor", "volume"].map((name) => window.progress.setting(name, "none")),
  );
  expect(settings).toEqual(["<img src=x>", "none", "none"]);
});
