// The save in IndexedDB, in a row of slots. Every slot that can be read is merged, but only one in this game's own
// version is written. So an older game that is still open keeps its slot, and what it saves there is picked up.
import { createStore, promisifyRequest } from "idb-keyval";
import { text } from "../text/index.ts";
import { parseSaveFile, printSave, VERSION } from "./format.ts";
import { SaveError } from "./readers.ts";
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
  private readonly known = new Map<number, { json: string; version: number }>();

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
        if (this.absorb(save, slot, stored, synced) === VERSION) target ??= slot;
      }
      if (write) {
        target ??= slot;
        const json = printSave(save);
        table.put(json, slotKey(target));
        await committed(table.transaction);
        this.known.set(target, { json, version: VERSION });
      }
      return synced;
    });
  }

  /** Returns the slot's version, or null if it cannot be read. */
  private absorb(save: Save, slot: number, stored: unknown, synced: Synced): number | null {
    const known = this.known.get(slot);
    if (known && stored === known.json) return known.version;
    try {
      if (typeof stored !== "string") throw new SaveError(text.progress.why.notText);
      const { save: other, version } = parseSaveFile(stored);
      if (merge(save, other) > 0) synced.changed = true;
      this.known.set(slot, { json: stored, version });
      return version;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      synced.unread.push({ slot, kind: error.kind, why: error.message, raw: asText(stored) });
      return null;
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
