// Reading and merging saves. These need no browser.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { MAX_FILE_MB, parseSave, printSave, readSaveFile } from "../../web/progress/format.ts";
import { type CupInProgress, emptySave, merge, mergeImported, type Save, supersede } from "../../web/progress/save.ts";

const FIXTURE = readFileSync(new URL("fixtures/progress-v1.json", import.meta.url), "utf8");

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

test("a version 1 file is read and written without loss", () => {
  expect(JSON.parse(printSave(parseSave(FIXTURE)))).toEqual(JSON.parse(FIXTURE));
});

test("a file survives byte-order marks, CRLF and UTF-16", async () => {
  const crlf = FIXTURE.replaceAll("\n", "\r\n");
  for (const text of [crlf, `\ufeff${crlf}`]) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      expect(await readSaveFile(new Blob([bytes]))).toEqual(parseSave(FIXTURE));
    }
  }
});

test("a file that is not a save is refused with the reason", async () => {
  const files: [BlobPart, string][] = [
    ["", "it is empty"],
    [FIXTURE.slice(0, -9), "not valid JSON"],
    ["null", "not an Apron Rush progress file"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), "not text in UTF-8 or UTF-16"],
    [new Uint8Array(MAX_FILE_MB * 1_000_000 + 1), "the limit of 16 MB"],
    [edited({ version: 2 }), "format 2, from a newer Apron Rush"],
  ];
  for (const [content, reason] of files) await expect(readSaveFile(new Blob([content]))).rejects.toThrow(reason);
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
    ["cupInProgress.value.options.items", {}, "cupInProgress.value.options.items should be text"],
  ];
  for (const [path, value, message] of faults) expect(() => parseSave(edited({ [path]: value }))).toThrow(message);
});

test("__proto__ is a name like any other", () => {
  const options = JSON.parse('{"__proto__": "text"}');
  const json = edited({ "records.0.level": "__proto__", "cupInProgress.value.options": options });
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

test("a change wins over one dated in the future, and an ended cup stays ended", () => {
  const stored = edited({ "cupInProgress.date": "2900-01-01T00:00:00.000Z" });
  const save = parseSave(stored);
  save.cupInProgress = supersede(save.cupInProgress, null);
  merge(save, parseSave(stored));
  expect(save.cupInProgress.value).toBeNull();
});

test("an import replaces the cup under way only with more of the same cup", () => {
  const cup = (number: number, races: number): CupInProgress => {
    return { cup: number, skill: "easy", cart: "tug", seed: 1, places: Array(races).fill([1, 2]), options: {} };
  };
  const kept = (ours: CupInProgress | null, theirs: CupInProgress | null): CupInProgress | null | undefined => {
    const save: Save = { ...emptySave(), cupInProgress: { value: ours, date: "2020-01-01T00:00:00.000Z" } };
    mergeImported(save, { ...emptySave(), cupInProgress: supersede(null, theirs) });
    return save.cupInProgress?.value;
  };
  expect(kept(null, cup(1, 1))).toEqual(cup(1, 1));
  expect(kept(cup(1, 1), cup(1, 2))).toEqual(cup(1, 2));
  for (const theirs of [null, cup(1, 1), cup(2, 3)]) expect(kept(cup(1, 2), theirs)).toEqual(cup(1, 2));
});
