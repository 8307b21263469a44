// What can be done with the tracks in the library. Work that storage will not take is held in memory instead.
import type { App } from "../app/app.ts";
import type { Bytes } from "../engine/replay-exports.ts";
import type { LevelFiles } from "../levels/jobs.ts";
import type { Card } from "./cards.ts";
import type { Checked } from "./document-jobs.ts";
import { failedAs, inWorker } from "./document-worker.ts";
import type { Held } from "./own-tracks.ts";
import { amend, cardOf, discard, type Facts, file, type Note, newId, noteOf, purge, read, readNotes } from "./store.ts";
import { words } from "./text.ts";

export interface Loaded {
  card: Card;
  bytes: Bytes;
  /** The stored revision that a save would replace. */
  base: number;
  /** The latest version is damaged, and this is the one before. */
  previous: boolean;
}

export const nameOr = (name: string): string => name.trim() || words.untitled;

const cardWith = (app: App, id: string): Card | undefined => app.own.cards.value.find((card) => card.id === id);

function setHeld(app: App, id: string, held: Held | null): void {
  const { [id]: _, ...others } = app.own.held.value;
  app.own.held.value = held ? { ...others, [id]: held } : others;
}

/** Where another tab has saved the same track meanwhile, the note becomes a track of its own beside it. */
async function fileBeside(note: Note, checked: Checked): Promise<Card> {
  const card = await file(note, { ...checked, name: nameOr(checked.name) });
  if (card) return card;
  // Under the writer's id, so that two tabs that file this note make one copy.
  return fileBeside({ ...note, id: note.id === note.writer ? newId() : note.writer, base: 0 }, checked);
}

/** Gives the track's new card, which has another id if it had to become a copy. */
export async function save(app: App, note: Note, checked: Checked): Promise<Card> {
  try {
    const card = await fileBeside(note, checked);
    await app.own.announce();
    setHeld(app, note.id, null);
    return card;
  } catch (error) {
    const card = cardOf(note, nameOr(checked.name), cardWith(app, note.id));
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    setHeld(app, note.id, { card, note, name: checked.name, full });
    return card;
  }
}

/** Files what a killed or closed tab had only jotted down. A note that cannot be checked now waits for another time. */
export async function recover(app: App): Promise<void> {
  for (const note of await readNotes().catch(() => [])) {
    // What is held is later than any note that storage took.
    if (app.own.held.value[note.id]) continue;
    try {
      await save(app, note, await inWorker("check", note.bytes));
    } catch (error) {
      if (failedAs(error, "damaged")) await discard(note).catch(() => {});
    }
  }
}

export async function load(app: App, id: string): Promise<Loaded> {
  const held = app.own.held.value[id];
  const stored = await read(id).catch(() => null);
  if (held) {
    const base = stored?.card.writer === held.note.writer ? stored.card.revision : held.note.base;
    return { card: held.card, bytes: held.note.bytes, base, previous: false };
  }
  if (!stored) throw new Error(words.faults.gone);
  const { card, versions } = stored;
  let fault: unknown;
  for (const [age, bytes] of versions.entries()) {
    try {
      await inWorker("check", bytes ?? new Uint8Array());
      if (bytes) return { card, bytes, base: card.revision, previous: age > 0 };
    } catch (error) {
      // To go back from a newer game's document would be to write over it at the next save.
      if (!failedAs(error, "damaged")) throw error;
      fault ??= error;
    }
  }
  throw fault;
}

export async function documentOf(app: App, id: string): Promise<Bytes> {
  return (await load(app, id)).bytes;
}

export async function levelFiles(bytes: Bytes): Promise<LevelFiles> {
  const { picture, ini, name } = await inWorker("level", { bytes, whole: false });
  return { defaultName: nameOr(name), picture: new File([picture], "track.png"), ini: new File([ini], "level.ini") };
}

function addNew(app: App, checked: Checked, races: boolean, id = newId()): Promise<Card> {
  return save(app, noteOf({ id, writer: newId(), serial: 1, base: 0, races, bytes: checked.bytes }), checked);
}

/** The track that has this very document, if any does. That of the `wanted` id comes first, and the bin last. */
export async function twinOf(app: App, { bytes, name }: Checked, wanted?: string): Promise<Card | undefined> {
  const rank = (card: Card): number => (card.id === wanted ? 0 : card.deleted ? 2 : 1);
  const namesakes = app.own.cards.value.filter((card) => card.id === wanted || card.name === nameOr(name));
  for (const card of namesakes.sort((a, b) => rank(a) - rank(b))) {
    const there = await documentOf(app, card.id).catch(() => null);
    if (there?.length === bytes.length && there.every((byte, i) => byte === bytes[i])) return card;
  }
  return undefined;
}

let adding: Promise<unknown> = Promise.resolve();

/**
 * Adds a track, and never replaces one. It takes the `wanted` id, under which records may already stand, if that is
 * free. Otherwise a track that has this very document is the answer, and comes out of the bin.
 */
export function add(app: App, checked: Checked, races = true, wanted?: string): Promise<Card> {
  // In turn, so that the second press of a button finds the track of the first.
  const added = adding.then(async () => {
    if (wanted !== undefined && !cardWith(app, wanted)) return addNew(app, checked, races, wanted);
    const twin = await twinOf(app, checked, wanted);
    if (twin?.deleted) await setDeleted(app, twin.id, false);
    return twin ?? addNew(app, checked, races);
  });
  adding = added.catch(() => {});
  return added;
}

export async function duplicate(app: App, id: string): Promise<Card> {
  const { card, bytes } = await load(app, id);
  const copy = await addNew(app, await inWorker("rename", { bytes, name: words.copyOf(card.name) }), card.races);
  await annotate(app, copy, { thumbnail: card.thumbnail });
  return copy;
}

/** Does nothing if the track has changed since it had that card. A failure costs only a thumbnail. */
export async function annotate(app: App, { id, revision }: Card, facts: Facts): Promise<void> {
  const held = app.own.held.value[id];
  if (held) setHeld(app, id, { ...held, card: { ...held.card, ...facts } });
  else
    await amend(id, facts, revision).then(
      () => app.own.announce(),
      () => {},
    );
}

export async function setDeleted(app: App, id: string, deleted: boolean): Promise<void> {
  const change = { deleted: deleted ? new Date().toISOString() : null };
  const held = app.own.held.value[id];
  if (held) setHeld(app, id, { ...held, card: { ...held.card, ...change } });
  await amend(id, change).catch((cause) => {
    if (!held) throw new Error(words.faults.unchanged, { cause });
  });
  await app.own.announce();
}

/** Deletes for good, and then tries again to save what did not fit. */
export async function emptyBin(app: App): Promise<void> {
  for (const { id } of app.own.cards.value.filter((card) => card.deleted)) {
    const held = app.own.held.value[id];
    await purge(id).catch((cause) => {
      if (!held) throw new Error(words.faults.unchanged, { cause });
    });
    setHeld(app, id, null);
  }
  for (const { note, name } of Object.values(app.own.held.value)) await save(app, note, { bytes: note.bytes, name });
  await app.own.announce();
}
