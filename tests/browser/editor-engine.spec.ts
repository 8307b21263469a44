// editor.wasm, run in Node: it must draw the bits that tests/editor/files_test.cpp gets natively.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { TrackDocument } from "../../web/engine/exports.ts";
import { loadModule } from "../server/runs.ts";

const at = (path: string) => new URL(`../../${path}`, import.meta.url);
const fixture = (name: string) => readFileSync(at(`tests/editor/fixtures/${name}`), "utf8");

/** 32-bit FNV-1a. */
const hashOf = (document: TrackDocument) =>
  document.paints().reduce((hash, paint) => Math.imul(hash ^ paint, 0x01000193) >>> 0, 0x811c9dc5);

test("the editor's engine draws the documents of version 1 as the native one does", async () => {
  const engine = await loadModule("editor");
  const open = (name: string) => engine.openLink(fixture(name)).document as TrackDocument;
  expect(hashOf(open("version-1.txt"))).toBe(1976243311);
  expect(hashOf(open("version-1-tangle.txt"))).toBe(1109323711);
  expect(open("version-1.txt").levelIni()).toBe(fixture("version-1.ini"));
});
