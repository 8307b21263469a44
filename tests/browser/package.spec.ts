// The archives of `make package`, and `cmake --install`, used from outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { Guest } from "../server/guest.ts";
import { api, Rig } from "../server/serve.ts";
import { ROOT } from "./game.ts";
import { test } from "./host.ts";

let scratch = "";

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "apron package "));
  execFileSync(join(ROOT, "scripts/package.sh"), [scratch]);
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function unpack(pattern: RegExp): string {
  const archive = readdirSync(scratch).find((name) => pattern.test(name)) ?? "";
  const folder = join(scratch, `unpacked ${archive.length}`);
  mkdirSync(folder);
  execFileSync("cmake", ["-E", "tar", "xf", join(scratch, archive)], { cwd: folder });
  return folder;
}

function expectToStandAlone(program: string, notices: string): void {
  // Found on PATH, from a folder that has no levels.
  const options = {
    cwd: scratch,
    env: { PATH: [dirname(program), "/usr/bin"].join(delimiter) },
    encoding: "utf8",
  } as const;
  const apron = (...words: string[]) => JSON.parse(execFileSync("apron", [...words, "--json"], options));
  expect(apron("--version").version).toMatch(/^\d+\.\d+\.\d+$/);
  const raced = apron("race", "taxiway", "--bots", "2", "--laps", "1", "--record", "race.apron");
  expect(apron("replay", "race.apron")).toMatchObject({ verified: true, hash: raced.hash });
  const bytes = readFileSync(program);
  expect([ROOT, "libstdc++.so"].filter((words) => bytes.includes(words))).toEqual([]);
  for (const holder of ["Erin Catto", "Sean Barrett", "Ben Hoyt", "University of Cincinnati", "Niels Lohmann"])
    expect(readFileSync(notices, "utf8")).toContain(holder);
}

test("the command races and verifies a shipped level, unpacked and installed", () => {
  const unpacked = unpack(/-[\d.]+-(?!server).*\.tar\.gz$/);
  const home = join(unpacked, readdirSync(unpacked)[0] ?? "");
  expect(readdirSync(join(home, "levels"))).toEqual(readdirSync(join(ROOT, "levels")));
  expectToStandAlone(join(home, "apron"), join(home, "THIRD-PARTY-NOTICES.txt"));

  const prefix = join(scratch, "prefix");
  execFileSync("cmake", ["--install", join(ROOT, "build/native"), "--prefix", prefix, "--strip"]);
  expectToStandAlone(join(prefix, "bin/apron"), join(prefix, "share/doc/apron-rush/THIRD-PARTY-NOTICES.txt"));
});

test("the zip plays, names no path of this machine, and leads to its notices", async ({ page, game, host }) => {
  const folder = unpack(/\.zip$/);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(ROOT))).toEqual([]);

  await game.open(host.serve("/", folder));
  await page.getByRole("button", { name: "Settings" }).click();
  const link = await page.getByRole("link", { name: "Third-party licences" }).getAttribute("href");
  const notices = await page.evaluate(async (href) => (await fetch(href ?? "")).text(), link);
  const packages = ["preact", "@preact/signals", "fflate", "idb-keyval", "@colyseus/sdk", "@fontsource/jetbrains-mono"];
  const engine = ["Erin Catto", "Sam Lantinga", "Sean Barrett", "Ben Hoyt", "Emscripten", "Rich Felker", "LLVM"];
  const missing = [...engine, ...packages, "workbox-core", "SIL OPEN FONT LICENSE"].filter(
    (words) => !notices.includes(words),
  );
  expect(missing).toEqual([]);
  await page.keyboard.press("Escape");
  await game.start();
});

test("the server runs with only Node, and serves the game, a room and a board", async ({ page, game }) => {
  const unpacked = unpack(/-server-.*\.tar\.gz$/);
  const rig = new Rig();
  try {
    const main = join(unpacked, readdirSync(unpacked)[0] ?? "", "main.js");
    const { url } = await rig.server({ APRON_LEVELS: undefined }, undefined, main);
    await (await Guest.join(url, "new")).race("carousel");
    expect((await api(url, "players", { body: { name: "Ann" } })).status).toBe(200);
    await game.arrive(url);
    await page.getByText("No times yet").waitFor({ state: "attached" });
  } finally {
    await rig.close();
  }
});
