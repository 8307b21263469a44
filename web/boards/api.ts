// What the leaderboards' routes give. docs/hosts/api.md describes them.
import { PHYSICS_VERSIONS, type RuleSet } from "../generated/exports.ts";

export interface BoardKey {
  trackHash: string;
  rules: RuleSet;
  reverse: boolean;
  mirror: boolean;
  laps: number;
}

export function boardId({ trackHash, rules, reverse, mirror, laps }: BoardKey): string {
  return [trackHash, rules, PHYSICS_VERSIONS[rules], `${reverse ? "r" : "f"}${mirror ? "m" : ""}`, laps].join("-");
}

export interface Row {
  rank: number;
  name: string;
  time_s: number;
  time: string;
  cart: string;
  run: string;
  player: string;
}

export interface BoardPage {
  total: number;
  rows: Row[];
  /** To give as `after`, for the next page. */
  next: string | null;
  own: (Row & { percentile: number; around: Row[] }) | null;
}

/** Where a listed run was driven: on a shipped level, or on a day's flight. */
export interface Venue extends BoardKey {
  level: string;
  day: number | null;
  trackName: string;
}

export type ListedRun = Venue & Omit<Row, "rank"> & { board: string };

export interface Submitted {
  board: string;
  /** Of the player's best, which this run may not be. */
  rank: number;
  time_s: number;
  best_s: number;
}
