// What src/app exports for replays and ghosts. A replay is always the bytes of its file.
import type { Driver, Point } from "./exports.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** How a level's picture is read, beyond what its level.ini says. Points are pixels. */
export interface ReadOptions {
  reverse: boolean;
  mirror: boolean;
  roadPixel: Point | null;
  start?: (Point & { degrees: number }) | null;
  metresPerPixel?: number | null;
}

/** Of the sender of a link. At up to four bytes each, within what a replay holds. */
export const MOST_NAME_LETTERS = 24;

export const AS_DRAWN: ReadOptions = { reverse: false, mirror: false, roadPixel: null };

/** Either the folder of a shipped level, or the files of a custom one. The other is empty. */
export interface LevelOrigin extends ReadOptions {
  id: string;
  picture: Bytes;
  ini: Bytes;
}

export const withoutFiles = (origin: LevelOrigin): LevelOrigin => ({
  ...origin,
  picture: new Uint8Array(),
  ini: new Uint8Array(),
});

/** `name`, `cart`, `standard` and `total` are those of the last cart on the grid. They are claims until verified. */
export interface Replay {
  bytes: Bytes;
  origin: LevelOrigin;
  trackName: string;
  trackHash: string;
  laps: number;
  items: boolean;
  carts: number;
  name: string;
  cart: string;
  /** On shipped tuning, from a standing start on the grid. */
  standard: boolean;
  /** In hundredths; 0 if it did not finish. */
  total: number;
}

export type ReadReplay = Replay | { bytes: null; error: string };

export interface Verdict {
  standing: "verified" | "unverified" | "refused";
  message: string;
}

export interface Screening {
  drivers: Driver[];
  verified: boolean;
  /** Why it is not verified. */
  message: string;
}

export interface Direction {
  frame: number;
  paused: boolean;
  speed: number;
  followed: number;
}

export interface ViewerState extends Direction {
  frames: number;
  time: string;
  length: string;
  /** Of the followed cart. */
  keys: number;
  canTakeOver: boolean;
  order: number[];
  /** The best lap and the total are those of the whole race. */
  carts: (Point & { out: boolean; lap: number; bestLap: string; total: string })[];
}

export interface GhostTimes {
  verified: boolean;
  total: string;
  bestLap: string;
}

/** `across` and `down` are shares of the picture, just below the ghost. */
export interface GhostMark extends Point {
  across: number;
  down: number;
  present: boolean;
}

export interface Stretch {
  /** In hundredths; a gain is negative. */
  lost: number;
  gap: string;
}

/** Bronze first. */
export interface MedalRuns {
  /** Laps in hundredths. */
  times: number[];
  replays: Bytes[];
}

/** The part of Game. All from `direct` on need a replay that `watch` has opened. */
export interface ReplayGame {
  /** The session so far. */
  replay(origin: LevelOrigin, name: string): ReadReplay;
  /** Until the next start. `bestLap`, unless it is 0, sets its pace. Null if the replay is refused. */
  addGhost(bytes: Bytes, bestLap: number, colour: number): GhostTimes | null;
  /** Equal stretches of the lap, from the start line. */
  timeLost(ghost: number): Stretch[];
  watch(bytes: Bytes, unnamed: string): Screening | { drivers: null; error: string };
  direct(changes: Partial<Direction>): void;
  viewer(): ViewerState;
  stopWatching(): void;
  /** Whether the followed cart could be taken over. If so, that is now the session. */
  takeOver(): boolean;
}

/** The part of Engine. */
export interface ReplayEngine {
  readReplay(bytes: Bytes, file: string): ReadReplay;
  readLink(text: string): ReadReplay;
  isLink(text: string): boolean;
  /** The fragment, or nothing for a replay of several carts. */
  linkOf(bytes: Bytes): string;
  verifyReplay(bytes: Bytes, packed: Uint8Array): Verdict;
  replayLimits(): { fileBytes: number; chatCharacters: number };
  medalRuns(packed: Uint8Array): MedalRuns | null;
}
