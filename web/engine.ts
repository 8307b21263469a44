// What src/app exports. Positions are world metres unless they are called pixels.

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
  message: string;
  pixel: Point | null;
}

export interface Outline {
  name: string;
  laps: number;
  lapMetres: number;
  closed: boolean;
  gridPlaces: number;
  metresPerPixel: number;
  mirrored: boolean;
  /** The lap in driving order, then the other arm of each fork. */
  paths: Point[][];
}

export interface BuildRequest {
  picture: Uint8Array;
  pictureFile: string;
  ini: Uint8Array;
  defaultName: string;
  reverse: boolean;
  mirror: boolean;
  roadPixel: Point | null;
  planLines: boolean;
}

export interface Built {
  problems: Problem[];
  races: boolean;
  /** There whenever something can be driven. */
  track: { outline: Outline; packed: Uint8Array } | null;
}

export type Skill = "easy" | "normal" | "hard" | "ace";
export type Mode = "race" | "practice" | "demonstration";

export interface Driver {
  name: string;
  number: number;
  colour: number;
  pattern: string;
}

export interface Field {
  mode: Mode;
  /** 0 for no limit. */
  laps: number;
  player: number;
  drivers: Driver[];
}

export interface CartState extends Point {
  heading: number;
  speed: number;
  keys: number;
}

/** A time that does not exist yet is an empty string. */
export interface RaceState {
  phase: "countdown" | "driving" | "flag" | "results";
  frame: number;
  countdown: number;
  place: number;
  lap: number;
  time: string;
  bestLap: string;
  lastLap: string;
  lastLapGap: string;
  wrongWay: boolean;
  missedGate: boolean;
  order: number[];
  carts: CartState[];
}

export interface Result {
  cart: number;
  total: string;
  gap: string;
  laps: string[];
  bestLap: string;
  fastestLap: boolean;
}

/** The bits of sim::Keys. */
export const Key = { up: 1, down: 2, left: 4, right: 8, reset: 16 } as const;

/** All from carryOver on, but for hold, need a session that start has begun. */
export interface Game {
  /** Empty, or the reason that nothing can be drawn. */
  openCanvas(): string;
  closeCanvas(): void;
  setCourse(packed: Uint8Array, art: Image | null): void;
  start(rules: { mode: Mode; skill: Skill; carts: number; seed: number }): void;
  /** Moves the session to the course that was last set. */
  carryOver(): void;
  hold(keys: number): void;
  setPaused(paused: boolean): void;
  advance(seconds: number): void;
  draw(widthPx: number, heightPx: number, showRivalsDriving: boolean): void;
  field(): Field;
  state(): RaceState;
  results(): Result[];
}

export type Report = (stage: string, done: number) => void;

export interface Engine {
  Game: new () => Game;
  buildCourse(request: BuildRequest, report: Report): Built;
  inspectCourse(packed: Uint8Array, report: Report): Problem[];
  decodeArt(bytes: Uint8Array, file: string): Decoded;
  decodePreview(bytes: Uint8Array, file: string): Decoded;
  readLevelIni(bytes: Uint8Array): { name: string | null; difficulty: number | null };
}
