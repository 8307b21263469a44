// The replays of the last races, in IndexedDB, so that none is lost by going on. Where storage fails, they last for the
// visit.
import { signal } from "@preact/signals";
import { createStore, get, update } from "idb-keyval";
import type { Bytes } from "../engine/exports.ts";
import type { BackupPart } from "../progress/index.ts";
import { base64, date, list, shape, toBase64 } from "../progress/readers.ts";

const KEY = "apron-rush/recent/1";
const MOST = 10;

export interface RecentReplay {
  date: string;
  bytes: Bytes;
}

const readReplays = list(shape<RecentReplay>({ date, bytes: base64 }), MOST);

function listIn(stored: unknown): RecentReplay[] {
  const all = Array.isArray(stored) ? stored : [];
  return all.filter((each) => typeof each?.date === "string" && each.bytes instanceof Uint8Array);
}

function latest(replays: RecentReplay[]): RecentReplay[] {
  const byDate = new Map(replays.map((replay) => [replay.date, replay]));
  return [...byDate.values()].sort((a, b) => b.date.localeCompare(a.date)).slice(0, MOST);
}

export class RecentReplays {
  /** The latest first. */
  readonly all = signal<RecentReplay[]>([]);
  readonly backupPart: BackupPart = {
    name: "replays",
    version: 1,
    write: async () => {
      await this.refresh();
      return { data: this.all.value.map(({ date, bytes }) => ({ date, bytes: toBase64(bytes) })), remarks: [] };
    },
    read: (data, path) => {
      const replays = readReplays(data, path);
      return async () => {
        await this.keep(replays);
        return { changes: 0, remarks: [] };
      };
    },
  };
  private readonly store = createStore("apron-rush-replays", "recent");

  add(bytes: Bytes): void {
    void this.keep([{ date: new Date().toISOString(), bytes }]);
  }

  /** Takes in those of earlier visits and other tabs. */
  async refresh(): Promise<void> {
    try {
      const stored = listIn(await get(KEY, this.store));
      this.all.value = latest([...this.all.value, ...stored]);
    } catch {
      // The progress store tells the player that storage does not work.
    }
  }

  private async keep(replays: RecentReplay[]): Promise<void> {
    this.all.value = latest([...this.all.peek(), ...replays]);
    try {
      await update(KEY, (stored) => latest([...listIn(stored), ...replays]), this.store);
    } catch {
      // As in `refresh`.
    }
  }
}
