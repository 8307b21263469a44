// What is saved, and how two saves become one. Merging only ever keeps the better or the later of two entries, so it
// can be repeated, in any order, by any number of tabs. Times are seconds, and dates are ISO 8601 in UTC.

/** From worst to best. */
export const MEDALS = ["bronze", "silver", "gold", "ace"] as const;
export type Medal = (typeof MEDALS)[number];
export type Setting = string | number | boolean;

/** Times are compared only when all of this is the same. */
export interface RecordKey {
  level: string;
  reversed: boolean;
  mirrored: boolean;
  trackHash: string;
  physics: string;
  cart: string;
  laps: number;
  items: boolean;
}

export interface BestTime {
  seconds: number;
  date: string;
}

export interface BestLap extends BestTime {
  splits: number[];
}

export interface TrackRecord extends RecordKey {
  lap: BestLap | null;
  total: BestTime | null;
  medal: Medal | null;
}

export interface CupResult {
  cup: number;
  skill: string;
  place: number;
  date: string;
}

export interface CupInProgress {
  cup: number;
  skill: string;
  cart: string;
  seed: number;
  /** For each race so far, a whole number for each driver: its place. */
  places: number[][];
  /** Whatever else it takes to carry on. */
  options: Record<string, Setting>;
}

/** A value of which the later change wins. */
export interface Dated<T> {
  value: T;
  date: string;
}

/** The keys of the maps can be users' text, which is why they are not objects. */
export interface Save {
  records: Map<string, TrackRecord>;
  cups: Map<string, CupResult>;
  settings: Map<string, Dated<Setting>>;
  /** A dated null is a cup that has ended, which another tab must not bring back. */
  cupInProgress: Dated<CupInProgress | null> | null;
  luggageBest: number;
}

export interface Improved {
  lap: boolean;
  total: boolean;
  medal: boolean;
}

export function emptySave(): Save {
  return { records: new Map(), cups: new Map(), settings: new Map(), cupInProgress: null, luggageBest: 0 };
}

export function recordId(key: RecordKey): string {
  const { level, reversed, mirrored, trackHash, physics, cart, laps, items } = key;
  return JSON.stringify([level, reversed, mirrored, trackHash, physics, cart, laps, items]);
}

export function cupId(cup: number, skill: string): string {
  return `${cup} ${skill}`;
}

export function medalRank(medal: Medal | null): number {
  return medal ? MEDALS.indexOf(medal) : -1;
}

/** A tie stays with whoever set it first. */
function faster(time: BestTime | null, old: BestTime | null | undefined): boolean {
  if (!time || !old) return time !== null;
  return time.seconds < old.seconds || (time.seconds === old.seconds && time.date < old.date);
}

/** Two tabs that change a value in the same millisecond still agree on the winner. */
function later<T>(change: Dated<T>, old: Dated<T> | null | undefined): boolean {
  if (!old) return true;
  return change.date === old.date ? JSON.stringify(change.value) > JSON.stringify(old.value) : change.date > old.date;
}

/** Dates a change after the one that it replaces, even if the clock has been put back. */
export function supersede<T>(old: Dated<unknown> | null | undefined, value: T): Dated<T> {
  return { value, date: new Date(Math.max(Date.now(), old ? Date.parse(old.date) + 1 : 0)).toISOString() };
}

export function addRecord(save: Save, record: TrackRecord): Improved {
  const id = recordId(record);
  const old = save.records.get(id);
  const improved: Improved = {
    lap: faster(record.lap, old?.lap),
    total: faster(record.total, old?.total),
    medal: medalRank(record.medal) > medalRank(old?.medal ?? null),
  };
  if (improved.lap || improved.total || improved.medal) {
    const best = <K extends keyof Improved>(part: K): TrackRecord[K] => (improved[part] || !old ? record : old)[part];
    save.records.set(id, { ...record, lap: best("lap"), total: best("total"), medal: best("medal") });
  }
  return improved;
}

export function addCupResult(save: Save, result: CupResult): boolean {
  const id = cupId(result.cup, result.skill);
  const old = save.cups.get(id);
  const better = !old || result.place < old.place || (result.place === old.place && result.date < old.date);
  if (better) save.cups.set(id, result);
  return better;
}

/** Takes into `save` whatever is better or later in `other`, and returns how many entries that changed. */
export function merge(save: Save, other: Save): number {
  let changes = 0;
  for (const record of other.records.values()) if (Object.values(addRecord(save, record)).includes(true)) changes++;
  for (const result of other.cups.values()) if (addCupResult(save, result)) changes++;
  for (const [name, setting] of other.settings) {
    if (!later(setting, save.settings.get(name))) continue;
    save.settings.set(name, setting);
    changes++;
  }
  if (other.cupInProgress && later(other.cupInProgress, save.cupInProgress)) {
    save.cupInProgress = other.cupInProgress;
    changes++;
  }
  if (other.luggageBest > save.luggageBest) {
    save.luggageBest = other.luggageBest;
    changes++;
  }
  return changes;
}

/** As `merge`, but a cup that is under way gives way only to more races of the same cup, whatever the dates. */
export function mergeImported(save: Save, file: Save): number {
  const ours = save.cupInProgress?.value;
  const theirs = file.cupInProgress?.value;
  const sameCup = ours && theirs && ours.cup === theirs.cup && ours.skill === theirs.skill;
  const take = theirs && (!ours || (sameCup && theirs.places.length > ours.places.length));
  return merge(save, { ...file, cupInProgress: take ? supersede(save.cupInProgress, theirs) : null });
}
