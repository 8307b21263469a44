// What src/app exports. Positions are world metres unless they are called pixels.
import type { GhostMark, ReadOptions, ReplayEngine, ReplayGame } from "./replay-exports.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** RGBA, premultiplied. */
export interface Image extends Size {
  pixels: Uint8Array<ArrayBuffer>;
}

export type Decoded = { image: Image; size: Size } | { image: null; error: string };

export interface Problem {
  severity: "error" | "warning";
  /** Its kind, such as "not_a_loop", if the engine found it. */
  code?: string;
  message: string;
  pixel: Point | null;
}

export interface Outline {
  name: string;
  theme: string;
  /** Of all that affects driving. */
  hash: string;
  hasItems: boolean;
  laps: number;
  lapMetres: number;
  closed: boolean;
  gridPlaces: number;
  metresPerPixel: number;
  mirrored: boolean;
  /** The lap in driving order, then the other arm of each fork. */
  paths: Point[][];
}

export interface BuildRequest extends ReadOptions {
  picture: Uint8Array;
  pictureFile: string;
  ini: Uint8Array;
  defaultName: string;
  planLines: boolean;
}

export interface Built {
  problems: Problem[];
  races: boolean;
  /** There whenever something can be driven. */
  track: { outline: Outline; packed: Uint8Array } | null;
}

export const SKILLS = ["easy", "normal", "hard", "ace"] as const;
export type Skill = (typeof SKILLS)[number];
export type Mode = "race" | "practice" | "demonstration" | "trial" | "elimination" | "cup";

export interface Rules {
  mode: Mode;
  skill: Skill;
  carts: number;
  seed: number;
  items: boolean;
  mixedField: boolean;
  /** A trace from `lastLap`, or empty. */
  lapToBeat: number[];
  /** In place of the track's own, unless it is 0. */
  laps: number;
  /** Two to four people: the name of each one's cart, and how many races they have had, which turns the grid. */
  party?: { carts: string[]; racesBefore: number };
}

export interface Driver {
  name: string;
  number: number;
  colour: number;
  pattern: string;
  /** From 1 for one of several people, and otherwise 0. */
  player: number;
}

export interface Field {
  mode: Mode;
  /** 0 for no limit. */
  laps: number;
  /** Each person's cart. */
  people: number[];
  /** The first of them. */
  player: number;
  recorded: boolean;
  /** From a replay. */
  takenOver: boolean;
  drivers: Driver[];
}

export interface CartState extends Point {
  heading: number;
  speed: number;
  keys: number;
  /** Eliminated. */
  out: boolean;
}

/** A time that does not exist yet is an empty string. */
export interface PersonState {
  place: number;
  lap: number;
  time: string;
  bestLap: string;
  lastLap: string;
  lastLapGap: string;
  lapsDone: number;
  /** The share of the tank that is full. */
  boost: number;
  boosting: boolean;
  wrongWay: boolean;
  missedGate: boolean;
  finished: boolean;
  /** Before the others stop waiting, or -1. */
  secondsLeft: number;
}

/** What it has of a PersonState is the first person's. */
export interface RaceState extends PersonState {
  phase: "countdown" | "driving" | "flag" | "results";
  frame: number;
  countdown: number;
  /** The signed gap to the best lap, at the last mark passed. */
  split: string;
  /** The same to each ghost, at the last sector. */
  ghostSplits: string[];
  /** Whether the times may be records. */
  counts: boolean;
  /** The cart that elimination would take next, or -1. */
  inDanger: number;
  people: PersonState[];
  order: number[];
  carts: CartState[];
}

export interface Result {
  cart: number;
  total: string;
  out: boolean;
  gap: string;
  laps: string[];
  bestLap: string;
  fastestLap: boolean;
}

export interface CupStanding {
  driver: number;
  points: number;
  /** In the last race. */
  gained: number;
}

/** Each rating is from 0 to 1. */
export type CartCard = { name: string } & Record<"speed" | "pull" | "grip" | "weight", number>;

export interface TuningRow {
  section: string;
  key: string;
  meaning: string;
  unit: string;
  low: number;
  high: number;
  value: number;
  shipped: number;
  /** Empty for a number; otherwise the value is a place in it. */
  choices: string[];
}

export interface Bench {
  chooseCart(name: string): void;
  table(): TuningRow[];
  set(row: number, value: number): void;
  /** After an error nothing has changed. */
  load(bytes: Uint8Array, file: string): { error: string; warnings: string[] };
  save(): string;
  reset(): void;
  changed(): boolean;
}

export type Overlays = Record<"bodies" | "wallSamples" | "tyreForces" | "gates" | "botTargets", boolean>;

/** The bits of sim::Keys. */
export const Key = { up: 1, down: 2, left: 4, right: 8, reset: 16, boost: 32 } as const;

/** All from carryOver on, but for those of input and the view, need a session that start has begun. */
export interface Game extends ReplayGame {
  /** Empty, or the reason that nothing can be drawn. */
  openCanvas(): string;
  closeCanvas(): void;
  setCourse(packed: Uint8Array, art: Image | null): void;
  start(rules: Rules, bench: Bench): void;
  /** Moves the session to the course that was last set. */
  carryOver(): void;
  hold(person: number, keys: number): void;
  /** A stick's steering, from -1 to 1. */
  lean(person: number, share: number): void;
  /** The hardest hit or landing of that person's cart since the last call, in m/s. */
  takeJolt(person: number): number;
  setHeadingUp(turning: boolean): void;
  /** Reduced motion. */
  setCalm(calm: boolean): void;
  setPaused(paused: boolean): void;
  setSpeed(share: number): void;
  singleStep(): void;
  retune(bench: Bench): void;
  setOverlays(overlays: Overlays): void;
  /** A view of the engine's memory, good until the next call. */
  hear(): Float32Array;
  /** The player's time at each mark of the last lap, and since the green light at its end, in hundredths. */
  lastLap(): { trace: number[]; total: number };
  advance(seconds: number): void;
  draw(widthPx: number, heightPx: number, showRivalsDriving: boolean): GhostMark[];
  field(): Field;
  /** These two are for readout.ts. The numbers are a view of the engine's memory, good until the next call. */
  readoutNumbers(): Float64Array;
  readoutWords(): string;
  results(): Result[];
}

/** Views fill the cells row by row. */
export interface Split {
  columns: number;
  rows: number;
}

export type Report = (stage: string, done: number) => void;

export interface Engine extends ReplayEngine {
  Game: new () => Game;
  Bench: new () => Bench;
  shippedCarts(): CartCard[];
  splitScreen(views: number, width: number, height: number): Split;
  /** Of one of several people, from 0. */
  playerLook(person: number): Driver;
  /** 0 for none, 1 for bronze, and so on. */
  medalFor(times: number[], lap: number): number;
  /** Each race is its drivers, winner first. */
  cupStandings(races: number[][]): CupStanding[];
  formatTime(hundredths: number): string;
  physicsVersion(): number;
  heapBytes(): number;
  buildCourse(request: BuildRequest, report: Report): Built;
  inspectCourse(packed: Uint8Array, report: Report): Problem[];
  decodeArt(bytes: Uint8Array, file: string): Decoded;
  decodePreview(bytes: Uint8Array, file: string): Decoded;
  readLevelIni(bytes: Uint8Array): { name: string | null; difficulty: number | null; cup: number | null };
}
