// What the tests of the library share: its storage seen from outside, and the editor as far as they need it.
import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Card } from "../../web/library/cards.ts";
import { type Game, test } from "./game.ts";
import { smallLoop } from "./pictures.ts";

/** By key. Bytes are `{ base64 }`, at the top or in a field. */
export type Stored = Record<string, unknown>;

export const fixture = (name: string): string => readFileSync(`${import.meta.dirname}/fixtures/${name}`, "utf8");

/** "Pocket", a lap of a few seconds, and "Half Done", which is not closed and has a note waiting that renames it. */
export const LIBRARY: Stored = JSON.parse(fixture("library-v1.json"));
export const POCKET = "00000000000000a1";
export const HALF_DONE = "00000000000000b2";

export const key = (kind: "track" | "document" | "previous" | "note", id: string): string => `apron-rush/${kind}/${id}`;

const TRACKS = { database: "apron-rush-tracks", store: "tracks" };

/** Fills the database as it is made, which is once for a browser context. */
export async function seed(page: Page, entries: Stored, place = TRACKS): Promise<void> {
  await page.addInitScript(
    ({ json, database, store }) => {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore(store);
        const revived = JSON.parse(json, (_, value) =>
          value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)),
        );
        for (const [name, value] of Object.entries(revived)) table.put(value, name);
      };
    },
    { json: JSON.stringify(entries), ...place },
  );
}

export async function stored(page: Page, place = TRACKS): Promise<Stored> {
  const json = await page.evaluate(async ({ database, store }) => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const table = (await result(indexedDB.open(database))).transaction(store).objectStore(store);
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    return JSON.stringify(Object.fromEntries(keys.map((name, i) => [name, values[i]])), (_, value) =>
      value instanceof Uint8Array
        ? { base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) }
        : value,
    );
  }, place);
  return JSON.parse(json);
}

export async function cards(page: Page): Promise<Card[]> {
  return Object.entries(await stored(page)).flatMap(([name, card]) =>
    name.startsWith(key("track", "")) ? [card as Card] : [],
  );
}

/** The fixture's entries for one track. */
export function only(id: string): Stored {
  return Object.fromEntries(Object.entries(LIBRARY).filter(([name]) => name.endsWith(id)));
}

/** With one small shipped level, which is quick to read. */
export async function begin(game: Game, address: string): Promise<void> {
  await game.serveLevels([{ folder: "ring", picture: smallLoop(), ini: "name = Ring\ncup = 1\nscale = 0.2\n" }]);
  await game.holdTheClock();
  await game.page.goto(address);
  await game.keepTracksOpen();
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true });

export async function openEditor(page: Page): Promise<void> {
  await button(page, "Editor").click();
  await expect(page.getByTestId("save-state")).toBeAttached();
}

export const nameField = (page: Page): Locator => page.getByRole("textbox", { name: "Name of the track" });

export async function rename(page: Page, name: string): Promise<void> {
  await nameField(page).fill(name);
  await page.keyboard.press("Enter");
}

export async function download(page: Page, from: Locator): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), from.click()]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
