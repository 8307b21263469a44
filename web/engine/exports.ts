// What the two modules export, as the build generates it from src/app, and the few types that the page adds to that.
import type {
  EditorEngine,
  Engine as GameEngine,
  LevelOrigin,
  PersonState,
  ReadOptions,
  Readout,
  Speaker,
} from "../generated/exports.ts";

export * from "../generated/exports.ts";

export type Engine = GameEngine & Speaker;
export type ReadReplay = ReturnType<Engine["readReplay"]>;
export type Opened = ReturnType<EditorEngine["open"]>;
export type Decoded = ReturnType<Engine["decodePreview"]>;
export type Report = Parameters<Engine["buildPaletteCourse"]>[1];
/** What it has of a PersonState is the first person's. */
export type RaceState = Readout & PersonState;

export const AS_DRAWN: ReadOptions = {
  reverse: false,
  mirror: false,
  roadPixel: null,
  start: null,
  metresPerPixel: null,
  route: [],
  recordedHash: "",
};

export const withoutFiles = (origin: LevelOrigin): LevelOrigin => ({
  ...origin,
  picture: new Uint8Array(),
  ini: new Uint8Array(),
});
