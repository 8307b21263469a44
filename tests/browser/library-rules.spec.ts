// Track links as text, file names, and cups of the player's own tracks. These need no browser.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { signal } from "@preact/signals";
import type { Engine } from "../../web/engine/exports.ts";
import type { Level } from "../../web/levels/level.ts";
import { OWN_CUP } from "../../web/levels/level.ts";
import { LevelList } from "../../web/levels/level-list.ts";
import type { LevelWorker } from "../../web/levels/level-worker.ts";
import { fileName } from "../../web/library/file-name.ts";
import { idOfLink, parseLink, printLink } from "../../web/library/link.ts";
import { Cups } from "../../web/play/cups.ts";
import type { Progress } from "../../web/progress/index.ts";

const FRAGMENT = readFileSync(`${import.meta.dirname}/fixtures/track-link-v1.txt`, "utf8").trim();
const LINK = parseLink(FRAGMENT);

test("a link of version 1 keeps its parts, and the id that its records stand under", () => {
  expect(LINK.by).toBe("Zoë");
  expect(FRAGMENT).toBe(`#track=${LINK.track}&by=Wm_Dqw.1&run=${LINK.run}`);
  expect(printLink(LINK)).toBe(FRAGMENT);
  // FNV-1a's published value for this word.
  expect(idOfLink("foobar")).toBe("85944171f73967e8");
});

test("a link survives what chat programs do to it", () => {
  const address = `https://example.org/game/${FRAGMENT}`;
  const mangled = [
    `Try this (${address}), it's fun!`,
    `${address} 2 laps`,
    `<${address}>.`,
    address.replaceAll("&", "&amp;"),
    ...["\r\n", " ", "%20", "%0d%0a"].flatMap((gap) =>
      Array.from({ length: FRAGMENT.length - 7 }, (_, i) => FRAGMENT.slice(0, i + 7) + gap + FRAGMENT.slice(i + 7)),
    ),
  ];
  expect(mangled.filter((text) => JSON.stringify(parseLink(text)) !== JSON.stringify(LINK))).toEqual([]);
});

test("a link that is cut anywhere after its track still has the track", () => {
  for (let length = `#track=${LINK.track}`.length; length < FRAGMENT.length; length++)
    if (parseLink(FRAGMENT.slice(0, length)).track !== LINK.track) throw new Error(`Cut at ${length}`);
  expect(parseLink(`#track=${LINK.track}&by=__8.1`)).toEqual({ track: LINK.track, by: "", run: "" });
});

test("a sender's name cannot add to a link", () => {
  const by = "a&run=x #track=🛒";
  expect(parseLink(printLink({ track: "abc.1", by, run: "" }))).toEqual({ track: "abc.1", by, run: "" });
});

test("any track's name gives a safe file name", () => {
  const names = {
    "Gate B6: Rush Hour!": "gate-b6-rush-hour",
    "../../etc/passwd": "etc-passwd",
    "C:\\x\u202egnp.exe": "c-x-gnp-exe",
    CON: "con-1",
    Art: "art-1",
    "🛒 … ?": "untitled",
    "Zoe\u0308 東京": "zoë-東京",
    ["long ".repeat(40)]: `${"long-".repeat(9)}lon`,
  };
  expect(Object.keys(names).map(fileName)).toEqual(Object.values(names));
});

const TERMS = {
  rules: "classic",
  skill: "easy",
  cart: "tug",
  items: true,
  mixedField: false,
  reverse: false,
  mirror: false,
} as const;

function own(n: number, races = true): Level {
  return { id: `track/${n}`, version: String(races), cup: OWN_CUP, own: true, track: { races } } as Level;
}

function cupsOf(levels: Level[]): { cups: Cups; levelList: LevelList } {
  const levelList = new LevelList({} as LevelWorker);
  levelList.stock(levels);
  return { cups: new Cups({} as Progress, {} as Engine, levelList, signal(1)), levelList };
}

test("a cup of own tracks is up to four finished ones, from the chosen one on", () => {
  const forty = Array.from({ length: 40 }, (_, n) => own(n, n !== 39));
  expect(cupsOf(forty).cups.fresh(OWN_CUP, TERMS, own(37)).options.tracks).toBe("track/37 track/38 track/0 track/1");
  const { cups } = cupsOf([own(1)]);
  expect(cups.rounds(cups.fresh(OWN_CUP, TERMS, own(1)))).toBe(1);
});

test("a cup of own tracks skips those that are deleted or broken in mid-cup, and takes no new one", () => {
  const { cups, levelList } = cupsOf([0, 1, 2, 3].map((n) => own(n)));
  const cup = { ...cups.fresh(OWN_CUP, TERMS, own(0)), places: [[1, 2]] };
  levelList.stock([own(9), own(2, false), own(3)]);
  expect([cups.rounds(cup), cups.nextTrack(cups.pruned(cup)), cups.over(cup)]).toEqual([2, "track/3", false]);
  levelList.stock([own(9)]);
  expect(cups.over(cup)).toBe(true);
});
