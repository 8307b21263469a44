// What the page and the server say to each other about rooms, apart from a race's own bytes (src/net/messages.hpp).
// A change here that an older page would not understand needs a new PROTOCOL.
import type { Bytes, Lineup, Looks, ReadOptions, RuleSet, Skill } from "../generated/exports.ts";

export const MOST_TRACK_MEGABYTES = 4;
/** No two are easily taken for each other. */
export const CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
export const CODE_LENGTH = 8;
export const SIGNALS = ["horn", "hello", "wellDone", "oops"] as const;
export type Signal = (typeof SIGNALS)[number];
/** The type of Colyseus message that a race's bytes go in. */
export const RACE_BYTES = 0;

/** The people at one screen, who each have a cart. */
export interface Profile {
  name: string;
  carts: string[];
  looks: Looks;
}

export interface Entry extends Profile {
  protocol: number;
  /** A room's code, or else what to look for. */
  room: string | { wanted: "new" | "public" };
  /** The tab's, which gets it its seat back. */
  secret: string;
  /** The browser's, which keeps one who was removed out. */
  browser: string;
}

export interface Terms {
  mode: "race" | "elimination";
  rules: RuleSet;
  skill: Skill;
  carts: number;
  contact: boolean;
}

export interface TrackFiles {
  picture: Bytes;
  ini: Bytes;
}

/** `id` is a shipped level's folder. Any other level comes with its files. */
export interface TrackChoice {
  id: string;
  name: string;
  options: ReadOptions;
  files: TrackFiles | null;
}

export interface RoomTrack extends Omit<TrackChoice, "files"> {
  /** Rises with each change of the track or the rules. */
  serial: number;
  hash: string;
  rules: RuleSet;
}

export interface Member extends Profile {
  id: number;
  present: boolean;
  ready: boolean;
  vote: string;
  pingMs: number;
  /** For each cart: in all, and from the last race. */
  points: number[];
  gained: number[];
}

export interface Lobby {
  code: string;
  phase: "waiting" | "starting" | "racing";
  /** Null in a public room. */
  host: number | null;
  members: Member[];
  terms: Terms;
  track: RoomTrack | null;
  /** The tracks that a public room is voting on. */
  ballot: string[];
  startsInS: number | null;
  races: number;
}

export interface RaceStart {
  serial: number;
  track: RoomTrack;
  lineup: Lineup;
  /** The people of the lineup who are at this screen. None for one who watches. */
  own: number[];
}

/** The page words each. */
export const REFUSALS = [
  "older",
  "newer",
  "noRoom",
  "full",
  "removed",
  "replaced",
  "tooFast",
  "busy",
  "closing",
  "badMessage",
  "badTrack",
  "failed",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export interface ToServer {
  profile: Profile;
  ready: boolean;
  vote: string;
  signal: Signal;
  /** The serial of the track that is ready here. */
  loaded: number;
  wantFiles: number;
  desync: null;
  // The host's alone.
  terms: Terms;
  track: TrackChoice;
  start: null;
  remove: number;
}

export interface ToPage {
  lobby: { lobby: Lobby; you: number };
  race: RaceStart;
  files: TrackFiles & { serial: number };
  signal: { from: number; signal: Signal };
  /** With `last`, the line is then closed. */
  refused: { why: Refusal; detail: string; last: boolean };
}
