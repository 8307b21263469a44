// The replay of the player's best time trial on each track, in IndexedDB. Nothing here throws or is ever deleted: a
// repainted track or new physics has a key of its own, and the old run stands in until there is a new one.
import { createStore, promisifyRequest } from "idb-keyval";
import type { Bytes } from "../engine/replay-exports.ts";

const DATABASE = "apron-rush-ghosts";
const TABLE = "bests";
/** It ends in the version of Stored. The bytes carry their own. */
const PREFIX = "apron-rush/ghost/1/";
const PATIENCE_MS = 1500;

export interface Trial {
  level: string;
  reverse: boolean;
  mirror: boolean;
  laps: number;
  trackHash: string;
  physics: number;
}

interface Stored {
  bytes: Bytes;
  date: string;
}

const familyOf = ({ level, reverse, mirror, laps }: Trial): string =>
  `${PREFIX}${JSON.stringify([level, reverse, mirror, laps])}/`;
const keyOf = (trial: Trial): string => `${familyOf(trial)}${trial.trackHash}/${trial.physics}`;

function isStored(value: unknown): value is Stored {
  const { bytes, date } = (value ?? {}) as Partial<Stored>;
  return bytes instanceof Uint8Array && typeof date === "string";
}

export class BestRuns {
  private readonly transact = createStore(DATABASE, TABLE);
  /** This visit's runs, which outlive a failure to write. */
  private readonly fresh = new Map<string, Stored>();

  /** `totalOf` gives a replay's time, and Infinity for one that cannot be read. */
  constructor(private readonly totalOf: (bytes: Bytes) => number) {}

  /** Keeps the run unless a quicker one is kept, by any tab. Resolves to whether storage worked. */
  async offer(trial: Trial, bytes: Bytes): Promise<boolean> {
    const key = keyOf(trial);
    const run = { bytes, date: new Date().toISOString() };
    const beats = (old: unknown): boolean => !isStored(old) || this.totalOf(bytes) < this.totalOf(old.bytes);
    if (beats(this.fresh.get(key))) this.fresh.set(key, run);
    try {
      await this.transact("readwrite", async (table) => {
        if (beats(await promisifyRequest(table.get(key)))) table.put(run, key);
        await promisifyRequest(table.transaction);
      });
      return true;
    } catch {
      return false;
    }
  }

  /** The best on this version of the track and the physics, or else the latest on another. */
  async find(trial: Trial): Promise<Bytes | null> {
    const key = keyOf(trial);
    const slow = new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
    const reading = this.read(familyOf(trial)).catch(() => []);
    const stored = await (this.fresh.has(key) ? Promise.race([reading, slow]) : reading);
    const runs = [...stored, ...this.fresh]
      .filter(([each]) => each.startsWith(familyOf(trial)))
      .map(([each, run]) => ({ ...run, current: each === key, total: this.totalOf(run.bytes) }))
      .filter((run) => Number.isFinite(run.total));
    const [best] = runs.filter((run) => run.current).sort((a, b) => a.total - b.total);
    return (best ?? runs.sort((a, b) => b.date.localeCompare(a.date))[0])?.bytes ?? null;
  }

  private async read(family: string): Promise<[string, Stored][]> {
    return this.transact("readonly", async (table) => {
      const range = IDBKeyRange.bound(family, `${family}\uffff`);
      const [keys, values] = await Promise.all([
        promisifyRequest(table.getAllKeys(range)),
        promisifyRequest<unknown[]>(table.getAll(range)),
      ]);
      return values.flatMap((value, i): [string, Stored][] => (isStored(value) ? [[String(keys[i]), value]] : []));
    });
  }
}
