// The page's imports point one way: see docs/contributors/page.md. No browser is needed.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, resolve } from "node:path";
import { expect, test } from "@playwright/test";

const WEB = resolve(import.meta.dirname, "../../web");
const LAYERS = [
  ...["generated", "text", "platform", "engine", "progress", "input", "kit", "sound", "levels", "play"],
  ...[
    "bench",
    "luggage",
    "party",
    "replay",
    "library",
    "editor",
    "inspector",
    "settings",
    "career",
    "boards",
    "online",
    "menu",
  ],
  ...["app", "build"],
];

/** Each source, and the sources that it imports: for their types and on demand too. */
function importGraph(): Map<string, string[]> {
  const files = readdirSync(WEB, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
  const importsOf = (file: string) =>
    [...readFileSync(join(WEB, file), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(([, path = ""]) =>
      normalize(join(dirname(file), path)),
    );
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** Takes away files that import nothing that is left, until only circles and what needs them remain. */
function onCircles(graph: Map<string, string[]>): string[] {
  const left = new Map(graph);
  for (let before = -1; before !== left.size; ) {
    before = left.size;
    for (const [file, imports] of left) if (!imports.some((each) => left.has(each))) left.delete(file);
  }
  return [...left.keys()];
}

test("a folder imports only from itself and those before it", () => {
  const layer = (file: string) => LAYERS.indexOf(file.split("/")[0] ?? "");
  const edges = [...importGraph()].flatMap(([file, imports]) => imports.map((to) => [file, to] as const));
  expect(edges.length).toBeGreaterThan(500);
  expect(edges.filter(([file, to]) => layer(file) < 0 || layer(to) > layer(file))).toEqual([]);
});

test("no file lies on a circle of imports", () => {
  expect(onCircles(new Map(Object.entries({ a: ["b"], b: ["a", "c"], c: [] })))).toEqual(["a", "b"]);
  expect(onCircles(importGraph())).toEqual([]);
});

test("at most three files lie at the root", () => {
  expect(readdirSync(WEB, { withFileTypes: true }).filter((entry) => entry.isFile()).length).toBeLessThanOrEqual(3);
});
