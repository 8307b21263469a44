// The save in IndexedDB. It lives in the first of a row of slots; a slot that cannot be read is never written, and the
// next one is used. Every readable slot is merged, so a newer game picks up what an older one saved beside its save.
import { createStore, promisifyRequest } from "idb-keyval";
import { text } from "../text/index.ts";
import { parseSave, printSave, SaveError } from "./format.ts";
import { merge, type Save } from "./save.ts";

export const DATABASE = "apron-rush-progress";
export const TABLE = "saves";
export const slotKey = (slot: number): string => `apron-rush/save/${slot}`;

/** A stored save that this game cannot read. */
export interface UnreadSave {
  slot: number;
  kind: SaveError["kind"];
  why: string;
  raw: string;
}

export interface Synced {
  /** Whether the stored saves held anything that `save` lacked. */
  changed: boolean;
  unread: UnreadSave[];
}

export class SaveStorage {
  private readonly transact = createStore(DATABASE, TABLE);
  /** Text that is already merged, by slot. A lone tab therefore parses its save only once. */
  private readonly known = new Map<number, string>();

  /**
   * Merges what is stored into `save` and, if `write` is set, stores the result. That is one transaction, which no
   * other tab can come between, and which leaves the old save in place if it fails.
   */
  async sync(save: Save, write: boolean): Promise<Synced> {
    return this.transact(write ? "readwrite" : "readonly", async (table) => {
      const synced: Synced = { changed: false, unread: [] };
      let target: number | undefined;
      let slot = 1;
      for (; ; slot++) {
        const stored: unknown = await promisifyRequest(table.get(slotKey(slot)));
        if (stored === undefined) break;
        if (this.absorb(save, slot, stored, synced)) target ??= slot;
      }
      if (write) {
        target ??= slot;
        const json = printSave(save);
        table.put(json, slotKey(target));
        await committed(table.transaction);
        this.known.set(target, json);
      }
      return synced;
    });
  }

  /** Returns whether the slot could be read. */
  private absorb(save: Save, slot: number, stored: unknown, synced: Synced): boolean {
    if (stored === this.known.get(slot)) return true;
    try {
      if (typeof stored !== "string") throw new SaveError(text.progress.why.notText);
      if (merge(save, parseSave(stored)) > 0) synced.changed = true;
      this.known.set(slot, stored);
      return true;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      synced.unread.push({ slot, kind: error.kind, why: error.message, raw: asText(stored) });
      return false;
    }
  }
}

/** A failed request reaches the transaction before it has an error to give, so this waits for the abort. */
function committed(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function asText(stored: unknown): string {
  try {
    return typeof stored === "string" ? stored : JSON.stringify(stored);
  } catch {
    return String(stored);
  }
}
