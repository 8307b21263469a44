// What can be done with the tracks in the library. Work that storage will not take is held in memory instead.

import type { Bytes } from "../engine/exports.ts";
import type { LevelFiles } from "../levels/jobs.ts";
import type { Card } from "./cards.ts";
import type { Checked } from "./document-jobs.ts";
import { failedAs, inWorker } from "./document-worker.ts";
import { withPicture } from "./pictures.ts";
import type { Held, Shelf } from "./shelf.ts";
import {
  amend,
  cardOf,
  discard,
  type Facts,
  file,
  type Note,
  newId,
  noteOf,
  purge,
  read,
  readNotes,
  readPicture,
} from "./store.ts";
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

const cardWith = (shelf: Shelf, id: string): Card | undefined => shelf.cards.value.find((card) => card.id === id);

function setHeld(shelf: Shelf, id: string, held: Held | null): void {
  const { [id]: _, ...others } = shelf.held.value;
  shelf.held.value = held ? { ...others, [id]: held } : others;
}

/** Where another tab has saved the same track meanwhile, the note becomes a track of its own beside it. */
async function fileBeside(note: Note, checked: Checked): Promise<Card> {
  const card = await file(note, { ...checked, name: nameOr(checked.name) });
  if (card) return card;
  // Under the writer's id, so that two tabs that file this note make one copy.
  return fileBeside({ ...note, id: note.id === note.writer ? newId() : note.writer, base: 0 }, checked);
}

/** Gives the track's new card, which has another id if it had to become a copy. */
export async function save(shelf: Shelf, note: Note, checked: Checked): Promise<Card> {
  try {
    const card = await fileBeside(note, checked);
    await shelf.announce();
    setHeld(shelf, note.id, null);
    return card;
  } catch (error) {
    const card = cardOf(note, nameOr(checked.name), cardWith(shelf, note.id));
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    setHeld(shelf, note.id, { card, note, name: checked.name, full });
    return card;
  }
}

/** Files what a killed or closed tab had only jotted down. A note that cannot be checked now waits for another time. */
export async function recover(shelf: Shelf): Promise<void> {
  for (const note of await readNotes().catch(() => [])) {
    // What is held is later than any note that storage took.
    if (shelf.held.value[note.id]) continue;
    try {
      await save(shelf, note, await inWorker("check", note.bytes));
    } catch (error) {
      if (failedAs(error, "damaged")) await discard(note).catch(() => {});
    }
  }
}

export async function load(shelf: Shelf, id: string): Promise<Loaded> {
  const held = shelf.held.value[id];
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

export async function documentOf(shelf: Shelf, id: string): Promise<Bytes> {
  return (await load(shelf, id)).bytes;
}

export async function levelFiles(bytes: Bytes): Promise<LevelFiles> {
  const { picture, ini, name } = await inWorker("level", { bytes, whole: false });
  return { defaultName: nameOr(name), picture: new File([picture], "track.png"), ini: new File([ini], "level.ini") };
}

export function addNew(shelf: Shelf, checked: Checked, races: boolean, id = newId()): Promise<Card> {
  return save(shelf, noteOf({ id, writer: newId(), serial: 1, base: 0, races, bytes: checked.bytes }), checked);
}

/** The track that has this very document, if any does. That of the `wanted` id comes first, and the bin last. */
export async function twinOf(shelf: Shelf, { bytes, name }: Checked, wanted?: string): Promise<Card | undefined> {
  const rank = (card: Card): number => (card.id === wanted ? 0 : card.deleted ? 2 : 1);
  const namesakes = shelf.cards.value.filter((card) => card.id === wanted || card.name === nameOr(name));
  for (const card of namesakes.sort((a, b) => rank(a) - rank(b))) {
    const there = await documentOf(shelf, card.id).catch(() => null);
    if (there?.length === bytes.length && there.every((byte, i) => byte === bytes[i])) return card;
  }
  return undefined;
}

let adding: Promise<unknown> = Promise.resolve();

/**
 * Adds a track, and never replaces one. It takes the `wanted` id, under which records may already stand, if that is
 * free. Otherwise a track that has this very document is the answer, and comes out of the bin.
 */
export function add(shelf: Shelf, checked: Checked, races = true, wanted?: string): Promise<Card> {
  // In turn, so that the second press of a button finds the track of the first.
  const added = adding.then(async () => {
    if (wanted !== undefined && !cardWith(shelf, wanted)) return addNew(shelf, checked, races, wanted);
    const twin = await twinOf(shelf, checked, wanted);
    if (twin?.deleted) await setDeleted(shelf, twin.id, false);
    return twin ?? addNew(shelf, checked, races);
  });
  adding = added.catch(() => {});
  return added;
}

export async function duplicate(shelf: Shelf, id: string): Promise<Card> {
  const { card, bytes } = await load(shelf, id);
  const copy = await addNew(shelf, await inWorker("rename", { bytes, name: words.copyOf(card.name) }), card.races);
  await annotate(shelf, copy, { thumbnail: card.thumbnail });
  return withPicture(shelf, copy, await readPicture(card));
}

/** Does nothing if the track has changed since it had that card. A failure costs only a thumbnail. */
export async function annotate(shelf: Shelf, { id, revision }: Card, facts: Facts): Promise<void> {
  const held = shelf.held.value[id];
  if (held) setHeld(shelf, id, { ...held, card: { ...held.card, ...facts } });
  else
    await amend(id, facts, revision).then(
      () => shelf.announce(),
      () => {},
    );
}

export async function setDeleted(shelf: Shelf, id: string, deleted: boolean): Promise<void> {
  const change = { deleted: deleted ? new Date().toISOString() : null };
  const held = shelf.held.value[id];
  if (held) setHeld(shelf, id, { ...held, card: { ...held.card, ...change } });
  await amend(id, change).catch((cause) => {
    if (!held) throw new Error(words.faults.unchanged, { cause });
  });
  await shelf.announce();
}

/** Deletes for good, and then tries again to save what did not fit. */
export async function emptyBin(shelf: Shelf): Promise<void> {
  for (const { id } of shelf.cards.value.filter((card) => card.deleted)) {
    const held = shelf.held.value[id];
    await purge(id).catch((cause) => {
      if (!held) throw new Error(words.faults.unchanged, { cause });
    });
    setHeld(shelf, id, null);
  }
  for (const { note, name } of Object.values(shelf.held.value)) await save(shelf, note, { bytes: note.bytes, name });
  await shelf.announce();
}
