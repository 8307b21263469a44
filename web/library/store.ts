// Documents in IndexedDB. A change is first jotted down as a note under its writer's own key, which takes no reading
// and so works as a tab closes. Only once it has been opened again is it filed in place of the track's document, which
// becomes the previous one. See docs/formats/storage.md.
import { promisifyRequest } from "idb-keyval";
import type { Bytes } from "../engine/exports.ts";
import { CARD_VERSION, type Card, cardKey, isCard, NOTES, startingWith, type TrackPicture, transact } from "./cards.ts";
import type { Checked } from "./document-jobs.ts";

const NOTE_VERSION = 1;
const documentKey = (id: string): string => `apron-rush/document/${id}`;
const previousKey = (id: string): string => `apron-rush/previous/${id}`;
const pictureKey = (id: string): string => `apron-rush/picture/${id}`;

export interface Note {
  version: typeof NOTE_VERSION;
  /** One opening of a track in one tab. */
  writer: string;
  /** Counts that writer's notes. */
  serial: number;
  id: string;
  /** The revision that the writer opened, or 0 for a new track. */
  base: number;
  date: string;
  races: boolean;
  bytes: Bytes;
}

export type Facts = Partial<Pick<Card, "races" | "thumbnail">>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function noteOf(fields: Omit<Note, "version" | "date">): Note {
  return { ...fields, version: NOTE_VERSION, date: new Date().toISOString() };
}

function isNote(value: unknown): value is Note {
  const note = (value ?? {}) as Partial<Note>;
  return (
    note.version === NOTE_VERSION &&
    [note.writer, note.id, note.date].every((field) => typeof field === "string") &&
    [note.serial, note.base].every(Number.isSafeInteger) &&
    typeof note.races === "boolean" &&
    note.bytes instanceof Uint8Array
  );
}

const get = (table: IDBObjectStore, key: string): Promise<unknown> => promisifyRequest(table.get(key));

export function jot(note: Note): Promise<void> {
  return transact("readwrite", async (table) => {
    table.put(note, NOTES + note.writer);
    // A page that is closing gets no further turn, in which the transaction would commit by itself.
    table.transaction.commit();
  });
}

/** Those that this game cannot read are left where they are. */
export function readNotes(): Promise<Note[]> {
  return transact("readonly", async (table) =>
    (await promisifyRequest<unknown[]>(table.getAll(startingWith(NOTES)))).filter(isNote),
  );
}

async function strike(table: IDBObjectStore, { writer, serial }: Note): Promise<void> {
  const jotted = await get(table, NOTES + writer);
  if (isNote(jotted) && jotted.serial <= serial) table.delete(NOTES + writer);
}

export function discard(note: Note): Promise<void> {
  return transact("readwrite", (table) => strike(table, note));
}

/** The card that a note gives, on top of the one that its track has. */
export function cardOf(note: Note, name: string, old: Card | undefined): Card {
  const { id, date, races, writer, serial } = note;
  return {
    version: CARD_VERSION,
    id,
    name,
    created: old?.created ?? date,
    changed: date,
    revision: (old?.revision ?? 0) + 1,
    writer,
    serial,
    deleted: null,
    races,
    thumbnail: old?.thumbnail ?? null,
    ...(old?.picture && { picture: old.picture }),
  };
}

/**
 * Makes a checked document the track's, and strikes its note out. Gives null, and writes nothing, if somebody else has
 * saved that track since the writer opened it. Filing a note twice does no harm, so any tab may file any note.
 */
export function file(note: Note, { bytes, name }: Checked): Promise<Card | null> {
  const { id } = note;
  return transact("readwrite", async (table) => {
    const stored = await get(table, cardKey(id));
    const old = isCard(stored, id) ? stored : undefined;
    const ours = old?.writer === note.writer;
    if (stored !== undefined && !ours && old?.revision !== note.base) return null;
    await strike(table, note);
    if (ours && old.serial >= note.serial) return old;
    const replaced = await get(table, documentKey(id));
    const card = cardOf(note, name, old);
    if (replaced !== undefined) table.put(replaced, previousKey(id));
    table.put(bytes, documentKey(id));
    table.put(card, cardKey(id));
    return card;
  });
}

/** Changes a card, if it is there and still at that revision. Without a revision, any will do. */
export function amend(
  id: string,
  changes: Facts & Partial<Pick<Card, "deleted" | "created" | "changed" | "picture">>,
  revision?: number,
): Promise<void> {
  return transact("readwrite", async (table) => {
    const card = await get(table, cardKey(id));
    if (isCard(card, id) && card.revision === (revision ?? card.revision))
      table.put({ ...card, ...changes }, cardKey(id));
  });
}

/** The track's document and the one before it, as far as they are bytes at all. */
export function read(id: string): Promise<{ card: Card; versions: (Bytes | null)[] } | null> {
  return transact("readonly", async (table) => {
    const keys = [cardKey(id), documentKey(id), previousKey(id)];
    const [card, ...stored] = await Promise.all(keys.map((key) => get(table, key)));
    const versions = stored.map((value) => (value instanceof Uint8Array ? (value as Bytes) : null));
    return isCard(card, id) ? { card, versions } : null;
  });
}

export function writePicture(id: string, { use, png }: TrackPicture): Promise<void> {
  return transact("readwrite", async (table) => {
    const card = await get(table, cardKey(id));
    if (!isCard(card, id)) throw new Error(id);
    table.put(png, pictureKey(id));
    table.put({ ...card, picture: { use, stamp: newId() } }, cardKey(id));
  });
}

export async function readPicture({ id, picture }: Pick<Card, "id" | "picture">): Promise<TrackPicture | null> {
  const png = picture && (await transact("readonly", (table) => get(table, pictureKey(id))));
  return picture && png instanceof Uint8Array ? { use: picture.use, png: png as Bytes } : null;
}

/** Only a track that is still in the bin. */
export function purge(id: string): Promise<void> {
  return transact("readwrite", async (table) => {
    const card = await get(table, cardKey(id));
    if (isCard(card, id) && card.deleted)
      for (const key of [cardKey, documentKey, previousKey, pictureKey]) table.delete(key(id));
  });
}
