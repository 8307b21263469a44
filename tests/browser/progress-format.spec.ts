// Reading and merging saves. These need no browser.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { MAX_FILE_MB, parseSaveFile, printSave, readSaveFile } from "../../web/progress/format.ts";
import {
  emptySave,
  merge,
  mergeImported,
  type Save,
  type SavedCup,
  savedCupId,
  supersede,
} from "../../web/progress/save.ts";

const fixture = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const FIXTURE = fixture("progress-v2.json");
const parseSave = (json: string): Save => parseSaveFile(json).save;
const cupsIn = (save: Save): SavedCup[] => [...save.savedCups.values()].map(({ value }) => value);

/** The fixture with other values at some dotted paths. */
function edited(changes: Record<string, unknown>): string {
  const file = JSON.parse(FIXTURE);
  for (const [path, value] of Object.entries(changes)) {
    const names = path.split(".");
    const last = names.pop() ?? "";
    names.reduce((part, name) => part[name], file)[last] = value;
  }
  return JSON.stringify(file);
}

test("all of a version 1 file becomes Classic's", () => {
  const now = JSON.parse(FIXTURE);
  const classic = (entry: { rules?: string; value?: { rules: string } }): boolean =>
    (entry.value ?? entry).rules === "classic";
  for (const name of ["records", "cups", "savedCups"]) now[name] = now[name].filter(classic);
  expect(JSON.parse(printSave(parseSave(fixture("progress-v1.json"))))).toEqual({ ...now, stars: [], flights: [] });

  const party = parseSave(fixture("party-cup-v1.json"));
  expect(cupsIn(party)).toMatchObject([
    { rules: "classic", people: 1, skill: "hard", places: [[6, 5, 4, 3, 2, 1]] },
    { rules: "classic", people: 2, skill: "easy", places: [[3, 4, 5, 6, 2, 1]] },
  ]);
  expect(party.settings.size).toBe(0);
});

test("settings alone are nothing of Classic's from before", () => {
  const old = { ...JSON.parse(fixture("progress-v1.json")), records: [], cups: [], cupInProgress: null };
  expect(parseSave(JSON.stringify(old)).classicFromVersion1).toBe(false);
});

test("a version 2 file is read and written without loss", () => {
  expect(JSON.parse(printSave(parseSave(FIXTURE)))).toEqual(JSON.parse(FIXTURE));
});

test("a file survives byte-order marks, CRLF and UTF-16", async () => {
  const crlf = FIXTURE.replaceAll("\n", "\r\n");
  for (const text of [crlf, `\ufeff${crlf}`]) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      expect((await readSaveFile(new Blob([bytes]))).save).toEqual(parseSave(FIXTURE));
    }
  }
});

test("a file that is not a save is refused with the reason", async () => {
  const files: [BlobPart, string][] = [
    ["", "it is empty"],
    [FIXTURE.slice(0, -9), "not valid JSON"],
    ["null", "not an Apron Rush progress file"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), "not text in UTF-8 or UTF-16"],
    [edited({ version: 3 }), "format 3, from a newer Apron Rush"],
  ];
  for (const [content, reason] of files) await expect(readSaveFile(new Blob([content]))).rejects.toThrow(reason);
  await expect(readSaveFile({ size: MAX_FILE_MB * 1_000_000 + 1 } as Blob)).rejects.toThrow("the limit of 250 MB");
});

test("a bad field is named", () => {
  const faults: [string, unknown, string][] = [
    ["version", "1", "version should be a whole number"],
    ["records", {}, "records should be a list"],
    ["records.1", null, "records[1] should be an object"],
    ["records.1.level", "x".repeat(4097), "records[1].level should be text of at most 4096"],
    ["records.0.items", undefined, "records[0].items should be true or false"],
    ["records.0.lap.seconds", 0, "records[0].lap.seconds should be a time"],
    ["records.0.lap.splits.2", "9", "records[0].lap.splits[2] should be a time"],
    ["records.0.total.date", "2026-02-30T10:00:00.000Z", "records[0].total.date should be a date"],
    ["records.0.medal", "tin", "records[0].medal should be one of bronze, silver, gold, ace"],
    ["cups.0.place", 1.5, "cups[0].place should be a whole number from 1"],
    ["settings.0.value", [], "settings[0].value should be text, a number, true or false"],
    ["records.2.rules", "arcade", "records[2].rules should be one of classic, rush"],
    ["savedCups.0.value.options.items", {}, "savedCups[0].value.options.items should be text"],
  ];
  for (const [path, value, message] of faults) expect(() => parseSave(edited({ [path]: value }))).toThrow(message);
});

test("__proto__ is a name like any other", () => {
  const options = JSON.parse('{"__proto__": "text"}');
  const json = edited({ "records.0.level": "__proto__", "savedCups.0.value.options": options });
  expect(printSave(parseSave(json))).toBe(json);
});

test("a merge keeps the best of each part, in either order, and changes nothing the second time", () => {
  const ours = { "records.0.lap.seconds": 23, "records.0.lap.splits": [0, 15, 23], luggageBest: 9000 };
  const theirs = {
    "records.0.total.seconds": 70,
    "records.0.medal": "ace",
    "settings.0": { name: "volume", value: 0, date: "2026-04-01T00:00:00.000Z" },
  };
  const files = [edited({ ...ours, "cups.0.place": 3 }), edited(theirs)];
  for (const [first = "", second = ""] of [files, files.toReversed()]) {
    const save = parseSave(first);
    merge(save, parseSave(second));
    expect(save).toEqual(parseSave(edited({ ...ours, ...theirs })));
    expect(merge(save, parseSave(second))).toBe(0);
  }
});

const [EARLY, LATE] = ["2026-01-01T00:00:00.000Z", "2900-01-01T00:00:00.000Z"];

function cup(races: number, changes: Partial<SavedCup> = {}): SavedCup {
  const places = Array(races).fill([1, 2]);
  return {
    rules: "classic",
    cup: 1,
    people: 1,
    skill: "easy",
    cart: "tug",
    seed: 1,
    places,
    options: {},
    state: "underWay",
    ...changes,
  };
}

function saveWith(date: string, ...cups: SavedCup[]): Save {
  return { ...emptySave(), savedCups: new Map(cups.map((value) => [savedCupId(value), { value, date }])) };
}

/** The file is dated later, which must not matter. */
function afterImport(ours: SavedCup[], theirs: SavedCup): SavedCup[] {
  const save = saveWith(EARLY, ...ours);
  mergeImported(save, saveWith(LATE, theirs));
  return cupsIn(save);
}

test("a change wins over one dated in the future, and an ended cup stays ended", () => {
  const save = saveWith(LATE, cup(1));
  const id = savedCupId(cup(1));
  save.savedCups.set(id, supersede(save.savedCups.get(id), cup(1, { state: "givenUp" })));
  merge(save, saveWith(LATE, cup(1)));
  expect(cupsIn(save)).toMatchObject([{ state: "givenUp" }]);
});

test("an import changes a cup under way only by adding races to it", () => {
  expect(afterImport([], cup(1))).toEqual([cup(1)]);
  expect(afterImport([cup(1)], cup(2))).toEqual([cup(2)]);
  const otherResults = cup(3, { places: Array(3).fill([2, 1]) });
  for (const theirs of [cup(1), otherResults, cup(3, { state: "givenUp" })])
    expect(afterImport([cup(2)], theirs)).toEqual([cup(2)]);
  for (const other of [{ cart: "hauler" }, { seed: 2 }, { cup: 2 }, { people: 2 }, { rules: "rush" } as const])
    expect(afterImport([cup(1)], cup(3, other))).toEqual([cup(1), cup(3, other)]);
});

test("an import brings back a cup that was given up, but not one that was finished", () => {
  expect(afterImport([cup(2, { state: "givenUp" })], cup(2))).toEqual([cup(2)]);
  const finishedAndBegunAgain = [cup(4, { state: "finished" }), cup(1, { cart: "hauler", seed: 2 })];
  expect(afterImport(finishedAndBegunAgain, cup(2))).toEqual(finishedAndBegunAgain);

  const exported = fixture("progress-v1.json");
  const finished = parseSave(JSON.stringify({ ...JSON.parse(exported), cupInProgress: { value: null, date: LATE } }));
  expect(mergeImported(finished, parseSave(exported))).toBe(0);
  expect(cupsIn(finished)).toEqual([]);
});
