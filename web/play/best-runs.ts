// The replay of the player's best time trial on each track, in IndexedDB. Nothing here throws or is ever deleted: a
// repainted track or new physics has a key of its own, and the old run stands in until there is a new one.
import { createStore, promisifyRequest } from "idb-keyval";
import type { Bytes } from "../engine/exports.ts";
import { ruleSet } from "../progress/format.ts";
import type { BackupPart, Restored, RuleSet } from "../progress/index.ts";
import { base64, date, flag, list, MAX_ENTRIES, shape, string, toBase64, whole } from "../progress/readers.ts";
import { text } from "../text/index.ts";

const DATABASE = "apron-rush-ghosts";
const TABLE = "bests";
/**
 * The version of the keys follows it. Those of version 1 have no rule set, and are Classic's. They are only read,
 * because a game of that version writes over a replay that it cannot read.
 */
const PREFIX = "apron-rush/ghost/";
const KEY = /^apron-rush\/ghost\/[12]\/(\[.*\])\/([^/]*)\/(\d+)$/s;
const PATIENCE_MS = 1500;

export interface Trial {
  rules: RuleSet;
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

type Run = Trial & Stored;

/** What the keys of a trial begin with, on any version of the track and the physics. The first is the one to write. */
function familiesOf({ rules, level, reverse, mirror, laps }: Trial): [string, ...string[]] {
  const current = `${PREFIX}2/${JSON.stringify([level, reverse, mirror, laps, rules])}/`;
  return rules === "classic" ? [current, `${PREFIX}1/${JSON.stringify([level, reverse, mirror, laps])}/`] : [current];
}

const keyOf = (trial: Trial, family = familiesOf(trial)[0]): string => `${family}${trial.trackHash}/${trial.physics}`;

function isStored(value: unknown): value is Stored {
  const { bytes, date } = (value ?? {}) as Partial<Stored>;
  return bytes instanceof Uint8Array && typeof date === "string";
}

function runAt(key: string, value: unknown): Run[] {
  const [, family, trackHash = "", physics] = KEY.exec(key) ?? [];
  if (!family || !isStored(value)) return [];
  const [level, reverse, mirror, laps, rules = "classic"] = JSON.parse(family);
  return [{ rules, level, reverse, mirror, laps, trackHash, physics: Number(physics), ...value }];
}

const readRuns = list(
  shape<Run>({
    rules: ruleSet,
    level: string,
    reverse: flag,
    mirror: flag,
    laps: whole(0, 9999),
    trackHash: string,
    physics: whole(0, 9999),
    date,
    bytes: base64,
  }),
  MAX_ENTRIES,
);

export class BestRuns {
  readonly backupPart: BackupPart = {
    name: "ghosts",
    version: 1,
    write: async () => {
      const stored = await this.read([PREFIX]).catch(() => null);
      const runs = [...(stored ?? []), ...this.fresh.values()].sort(
        (a, b) => this.totalOf(b.bytes) - this.totalOf(a.bytes),
      );
      const quickest = new Map(runs.map((run) => [keyOf(run), { ...run, bytes: toBase64(run.bytes) }]));
      return { data: [...quickest.values()], remarks: stored ? [] : [text.progress.ghostsUnread] };
    },
    read: (data, path) => {
      const runs = readRuns(data, path);
      return () => this.restore(runs);
    },
  };
  private readonly transact = createStore(DATABASE, TABLE);
  /** This visit's runs, which outlive a failure to write. */
  private readonly fresh = new Map<string, Run>();

  /** `totalOf` gives a replay's time, and Infinity for one that cannot be read. */
  constructor(private readonly totalOf: (bytes: Bytes) => number) {}

  /** Keeps the run unless a quicker one is kept, by any tab. Resolves to whether storage worked. */
  async offer(trial: Trial, bytes: Bytes): Promise<boolean> {
    return (await this.keep({ ...trial, bytes, date: new Date().toISOString() })) !== "failed";
  }

  /** The best on this version of the track and the physics, or else the latest on another. */
  async find(trial: Trial): Promise<Bytes | null> {
    const key = keyOf(trial);
    const slow = new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, []));
    const reading = this.read(familiesOf(trial)).catch(() => []);
    const stored = await (this.fresh.has(key) ? Promise.race([reading, slow]) : reading);
    const runs = [...stored, ...this.fresh.values()]
      .filter((run) => familiesOf(run)[0] === familiesOf(trial)[0])
      .map((run) => ({ ...run, current: keyOf(run) === key, total: this.totalOf(run.bytes) }))
      .filter((run) => Number.isFinite(run.total));
    const [best] = runs.filter((run) => run.current).sort((a, b) => a.total - b.total);
    return (best ?? runs.sort((a, b) => b.date.localeCompare(a.date))[0])?.bytes ?? null;
  }

  private async keep(run: Run): Promise<"kept" | "slower" | "failed"> {
    const { bytes, date } = run;
    const key = keyOf(run);
    const beats = (old: unknown): boolean => !isStored(old) || this.totalOf(bytes) < this.totalOf(old.bytes);
    if (beats(this.fresh.get(key))) this.fresh.set(key, run);
    try {
      return await this.transact("readwrite", async (table) => {
        const olds = await Promise.all(
          familiesOf(run).map((family) => promisifyRequest(table.get(keyOf(run, family)))),
        );
        if (!olds.every(beats)) return "slower";
        table.put({ bytes, date }, key);
        await promisifyRequest(table.transaction);
        return "kept";
      });
    } catch {
      return "failed";
    }
  }

  private async restore(runs: Run[]): Promise<Restored> {
    const readable = runs.filter((run) => Number.isFinite(this.totalOf(run.bytes)));
    const fates = await Promise.all(readable.map((run) => this.keep(run)));
    const remarks = fates.includes("failed") ? [text.replay.ghosts.notSaved] : [];
    if (readable.length < runs.length) remarks.push(text.progress.ghostsLeftOut(runs.length - readable.length));
    return { changes: fates.filter((fate) => fate !== "slower").length, remarks };
  }

  private async read(prefixes: string[]): Promise<Run[]> {
    return this.transact("readonly", async (table) => {
      const under = async (prefix: string): Promise<Run[]> => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const [keys, values] = await Promise.all([
          promisifyRequest(table.getAllKeys(range)),
          promisifyRequest<unknown[]>(table.getAll(range)),
        ]);
        return values.flatMap((value, i) => runAt(String(keys[i]), value));
      };
      return (await Promise.all(prefixes.map(under))).flat();
    });
  }
}
