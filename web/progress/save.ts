// What is saved, and how two saves become one. Merging only ever keeps the better or the later of two entries, so it
// can be repeated, in any order, by any number of tabs. Times are seconds, and dates are ISO 8601 in UTC.
import { RULE_SETS, type RuleSet } from "../engine/exports.ts";

export { RULE_SETS, type RuleSet };

/** From worst to best. */
export const MEDALS = ["bronze", "silver", "gold", "ace"] as const;
export type Medal = (typeof MEDALS)[number];
export type Setting = string | number | boolean;

/** Times are compared only when all of this is the same. */
export interface RecordKey {
  rules: RuleSet;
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
  rules: RuleSet;
  cup: number;
  skill: string;
  place: number;
  date: string;
}

/** One go at a cup. Any number can be under way, also of the same cup. */
export interface CupInProgress {
  rules: RuleSet;
  cup: number;
  /** How many play it together. */
  people: number;
  skill: string;
  cart: string;
  seed: number;
  /** For each race so far, a whole number for each driver: its place. */
  places: number[][];
  /** Whatever else it takes to carry on. */
  options: Record<string, Setting>;
}

export const CUP_STATES = ["underWay", "finished", "givenUp"] as const;

/** One that has ended is kept, so that neither another tab nor an old backup brings it back. */
export interface SavedCup extends CupInProgress {
  state: (typeof CUP_STATES)[number];
}

/** The best of every go at one day's flight. */
export interface Flight {
  /** Counted from 1 January 1970, in UTC. */
  day: number;
  /** None if every go was slowed. */
  seconds: number | null;
  medal: Medal | null;
  /** Whether it was flown on its own day, which is what a streak counts. */
  onTheDay: boolean;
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
  savedCups: Map<string, Dated<SavedCup>>;
  /** By shift. Bit n is star n. */
  stars: Map<string, number>;
  flights: Map<number, Flight>;
  luggageBest: number;
  /** Whether any record, trophy or cup was earned before there were rule sets. */
  classicFromVersion1: boolean;
  /** When a player alone last ended a cup in version 1, which did not say which. */
  version1CupEnded: string | null;
}

export interface Improved {
  lap: boolean;
  total: boolean;
  medal: boolean;
}

export function emptySave(): Save {
  return {
    records: new Map(),
    cups: new Map(),
    settings: new Map(),
    savedCups: new Map(),
    stars: new Map(),
    flights: new Map(),
    luggageBest: 0,
    classicFromVersion1: false,
    version1CupEnded: null,
  };
}

export function recordId(key: RecordKey): string {
  const { rules, level, reversed, mirrored, trackHash, physics, cart, laps, items } = key;
  return JSON.stringify([rules, level, reversed, mirrored, trackHash, physics, cart, laps, items]);
}

export function cupId({ rules, cup, skill }: Pick<CupResult, "rules" | "cup" | "skill">): string {
  return `${rules} ${cup} ${skill}`;
}

/** All that stays the same from a cup's first race to its last. */
export function savedCupId({ rules, cup, people, skill, cart, seed, options }: CupInProgress): string {
  const switches = [options.items !== false, !!options.mixedField, !!options.reverse, !!options.mirror];
  return JSON.stringify([rules, cup, people, skill, cart, seed, switches]);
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
  const id = cupId(result);
  const old = save.cups.get(id);
  const better = !old || result.place < old.place || (result.place === old.place && result.date < old.date);
  if (better) save.cups.set(id, result);
  return better;
}

export function addStars(save: Save, shift: string, stars: number): boolean {
  const old = save.stars.get(shift) ?? 0;
  if ((old | stars) !== old) save.stars.set(shift, old | stars);
  return (old | stars) !== old;
}

export function addFlight(save: Save, flight: Flight): boolean {
  const old = save.flights.get(flight.day);
  const best: Flight = {
    day: flight.day,
    seconds: old?.seconds && old.seconds < (flight.seconds ?? Infinity) ? old.seconds : flight.seconds,
    medal: old && medalRank(old.medal) > medalRank(flight.medal) ? old.medal : flight.medal,
    onTheDay: flight.onTheDay || old?.onTheDay === true,
  };
  save.flights.set(flight.day, best);
  return JSON.stringify(best) !== JSON.stringify(old);
}

function takeLater<T>(ours: Map<string, Dated<T>>, theirs: Map<string, Dated<T>>): number {
  const taken = [...theirs].filter(([id, entry]) => later(entry, ours.get(id)));
  for (const [id, entry] of taken) ours.set(id, entry);
  return taken.length;
}

/** Takes into `save` whatever is better or later in `other`, and returns how many entries that changed. */
export function merge(save: Save, other: Save): number {
  let changes = 0;
  for (const record of other.records.values()) if (Object.values(addRecord(save, record)).includes(true)) changes++;
  for (const result of other.cups.values()) if (addCupResult(save, result)) changes++;
  for (const [shift, stars] of other.stars) if (addStars(save, shift, stars)) changes++;
  for (const flight of other.flights.values()) if (addFlight(save, flight)) changes++;
  changes += takeLater(save.settings, other.settings) + takeLater(save.savedCups, other.savedCups);
  save.classicFromVersion1 ||= other.classicFromVersion1;
  if ((other.version1CupEnded ?? "") > (save.version1CupEnded ?? "")) save.version1CupEnded = other.version1CupEnded;
  if (other.luggageBest > save.luggageBest) {
    save.luggageBest = other.luggageBest;
    changes++;
  }
  return changes;
}

/** Whether `theirs` is the same cup with the same results, and then at least so many races more. */
function carriesOn(ours: SavedCup, theirs: SavedCup, races: number): boolean {
  const sameSoFar = ours.places.every((places, race) => String(places) === String(theirs.places[race]));
  return sameSoFar && theirs.places.length >= ours.places.length + races;
}

/** As `merge`, but whatever the dates, a cup only gains races, and one that is finished stays so. */
export function mergeImported(save: Save, file: Save): number {
  const savedCups: Save["savedCups"] = new Map();
  for (const [id, entry] of file.savedCups) {
    const { value: theirs, date } = entry;
    const ours = save.savedCups.get(id);
    if (!ours) {
      const endedHere = theirs.rules === "classic" && theirs.people === 1 && date <= (save.version1CupEnded ?? "");
      if (!endedHere || theirs.state !== "underWay") savedCups.set(id, entry);
    } else if (ours.value.state !== "finished" && theirs.state !== "givenUp") {
      if (carriesOn(ours.value, theirs, ours.value.state === "givenUp" ? 0 : 1))
        savedCups.set(id, supersede(ours, theirs));
    }
  }
  return merge(save, { ...file, savedCups, version1CupEnded: null });
}
