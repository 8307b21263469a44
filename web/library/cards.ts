// Where the player's tracks are stored, and the card that lists each. See docs/formats/storage.md.
import { createStore, promisifyRequest } from "idb-keyval";
import type { Bytes } from "../engine/exports.ts";
import { base64, date, flag, list, MAX_ENTRIES, oneOf, orNull, shape, string } from "../progress/readers.ts";

export const DATABASE = "apron-rush-tracks";
export const TABLE = "tracks";
export const CARD_VERSION = 1;
const CARDS = "apron-rush/track/";
export const NOTES = "apron-rush/note/";
export const cardKey = (id: string): string => CARDS + id;

export const PICTURE_USES = ["hidden", "underlay", "art"] as const;
/** An underlay shows in the editor, to be drawn over. Art takes the place of the generated look in a race. */
export type PictureUse = (typeof PICTURE_USES)[number];

/** A PNG that is stretched over a track's page. */
export interface TrackPicture {
  use: PictureUse;
  png: Bytes;
}

export interface Card {
  version: typeof CARD_VERSION;
  id: string;
  name: string;
  created: string;
  changed: string;
  /** Counts the saves of its document. A tab may save only on top of the revision that it has seen. */
  revision: number;
  /** The note that it was last saved from. */
  writer: string;
  serial: number;
  /** The date, while it is in the bin. */
  deleted: string | null;
  races: boolean;
  /** A picture file. */
  thumbnail: Bytes | null;
  /** If the track has one. `stamp` changes when another takes its place. */
  picture?: { use: PictureUse; stamp: string };
}

export type BackedUpTrack = Pick<Card, "id" | "name" | "created" | "changed" | "deleted" | "races"> & {
  bytes: Bytes;
  picture: TrackPicture | null;
};

export const readBackedUpTracks = list(
  shape<BackedUpTrack>({
    id: string,
    name: string,
    created: date,
    changed: date,
    deleted: orNull(date),
    races: flag,
    bytes: base64,
    picture: (value, path) =>
      orNull(shape<TrackPicture>({ use: oneOf(PICTURE_USES), png: base64 }))(value ?? null, path),
  }),
  MAX_ENTRIES,
);

/** A card that this game cannot read. Its track is never written to. */
export interface Stranger {
  id: string;
  newer: boolean;
}

export function isCard(value: unknown, id: string): value is Card {
  const card = (value ?? {}) as Partial<Card>;
  return (
    card.version === CARD_VERSION &&
    card.id === id &&
    [card.name, card.created, card.changed, card.writer].every((field) => typeof field === "string") &&
    [card.revision, card.serial].every(Number.isSafeInteger) &&
    (card.deleted === null || typeof card.deleted === "string") &&
    typeof card.races === "boolean" &&
    (card.thumbnail === null || card.thumbnail instanceof Uint8Array)
  );
}

export const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

let store: ReturnType<typeof createStore> | undefined;

/** One transaction, which has been committed when this resolves. If `work` throws, nothing is written. */
export async function transact<T>(mode: IDBTransactionMode, work: (table: IDBObjectStore) => Promise<T>): Promise<T> {
  store ??= createStore(DATABASE, TABLE);
  try {
    return await store(mode, async (table) => {
      const { transaction } = table;
      const ended = new Promise<boolean>((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
      const result = await work(table).catch((error) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      if (!(await ended)) throw transaction.error;
      return result;
    });
  } catch (error) {
    // The connection may be what failed.
    store = undefined;
    throw error;
  }
}

export function readCards(): Promise<{ cards: Card[]; strangers: Stranger[]; notes: number }> {
  return transact("readonly", async (table) => {
    const range = startingWith(CARDS);
    const [keys, values, notes] = await Promise.all([
      promisifyRequest(table.getAllKeys(range)),
      promisifyRequest<unknown[]>(table.getAll(range)),
      promisifyRequest(table.count(startingWith(NOTES))),
    ]);
    const cards: Card[] = [];
    const strangers: Stranger[] = [];
    for (const [i, value] of values.entries()) {
      const id = String(keys[i]).slice(CARDS.length);
      if (isCard(value, id)) cards.push(value);
      else strangers.push({ id, newer: Number((value as Partial<Card> | null)?.version) > CARD_VERSION });
    }
    return { cards, strangers, notes };
  });
}
