// What editor.wasm exports: a track's document, its edits and its stored forms. `loadEditor` in load.ts fetches it.
// Positions are picture pixels from the top left, and angles are degrees, 0 to the right and 90 down. Widths and sizes
// are metres. An edit rounds what it is given (to whole pixels, whole degrees and half metres), so read the result back.

import type { Speaker } from "../text/wording.ts";
import type { Point, Size } from "./exports.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Rect extends Point, Size {}

/** In the order of `level::Paint`, which is the numbering of `paints()`. */
export const PAINTS = [
  "wall",
  "road",
  "startLine",
  "directionMark",
  "grass",
  "gravel",
  "ice",
  "oil",
  "boost",
  "ramp",
  "belt",
  "counterBelt",
  "lowWall",
  "rubber",
  "steel",
] as const;
export type Paint = (typeof PAINTS)[number];

export interface Ink {
  /** "erase" takes paint off, and shows the curves and the base picture again. To cut into those, paint "wall". */
  paint: Paint | "erase";
  /**
   * "road" colours only what can be driven on (ice that cannot spill over the edge), and "wall" only what cannot
   * (run-off or a rail that cannot eat the road). That goes on holding when a curve is moved under the paint.
   */
  on: "all" | "road" | "wall";
}

export interface Brush extends Ink {
  metres: number;
  /** How far the brush trails the pointer, in pixels, which irons out a shaky hand. 0 follows it exactly. */
  smoothing: number;
}

export const THEMES = ["apron", "hall", "cargo", "snow", "night"] as const;
export type Theme = (typeof THEMES)[number];

export interface Settings {
  /** May be empty. It is cut to 200 bytes, and control characters become spaces. */
  name: string;
  theme: Theme;
  laps: number;
  /** 0.2 in a new document. Curves keep their widths in metres when it changes. */
  metresPerPixel: number;
}

export interface CurvePoint extends Point {
  metres: number;
  /** From the point to its forward handle. The backward handle is opposite. */
  handle: Point;
  /** The handle has not been dragged, and follows the neighbouring points. */
  automatic: boolean;
}

/** Curve 0 is the lap, in driving order. Any other is a side road, which counts as a fork where it rejoins the lap. */
export interface Curve {
  closed: boolean;
  points: CurvePoint[];
}

export interface CurveHit extends Point {
  curve: number;
  /** The point before this place. */
  after: number;
  /** In pixels. */
  distance: number;
  /** The road's width and direction there. */
  metres: number;
  degrees: number;
}

/** "first" puts on top the road that the lap, counted from point 0, takes first. */
export type Over = "flat" | "first" | "second";

/** Where the lap crosses itself. */
export interface Crossing extends Point {
  over: Over;
  firstDegrees: number;
  secondDegrees: number;
}

export const ITEMS = ["small_can", "large_can", "banana", "small_gum", "large_gum"] as const;
export const PROPS = ["suitcase", "cone"] as const;
export const LANDMARKS = [
  "airliner",
  "terminal",
  "hangar",
  "tower",
  "fuel_truck",
  "dollies",
  "carousel",
  "containers",
  "tree",
] as const;

/**
 * "start", "ramp" and "boost" (a pad) are drawn into the picture, on the road only. "belt" fixes the direction of the
 * painted belt under it. "fork" marks a painted second road as allowed. "flyover" and "waypoint" do for a painted or
 * remixed lap what `setCrossing` and the order of the points do for a curve.
 */
export type ThingKind =
  | (typeof ITEMS)[number]
  | (typeof PROPS)[number]
  | (typeof LANDMARKS)[number]
  | "start"
  | "ramp"
  | "boost"
  | "belt"
  | "fork"
  | "flyover"
  | "waypoint";

export interface Thing extends Point {
  /** Above 0. It lasts through edits and undo, but not through saving. */
  id: number;
  kind: ThingKind;
  /** null for an item or prop that lies along the road, and for a fork or waypoint. */
  degrees: number | null;
  /** Its footprint, centred on it: along its direction, and across. */
  lengthMetres: number;
  widthMetres: number;
  /** The start, while the editor chooses its place. Moving it ends that, and removing it brings that back. */
  automatic: boolean;
}

/** An edit that would pass a limit changes nothing, and says which limit. */
export interface Refusal {
  limit:
    | "items"
    | "props"
    | "landmarks"
    | "pads"
    | "belts"
    | "forks"
    | "flyovers"
    | "waypoints"
    | "points"
    | "curves"
    | "size";
  most: number;
}

/** An edit that names a curve, point, crossing or thing that is not there does nothing. */
export interface TrackDocument {
  /** Frees it. It must not be used afterwards. */
  delete(): void;
  /** Rises with every change, including undo and each part of a stroke. */
  revision(): number;

  size(): Size;
  /** Makes the picture this rectangle of the present one, which may reach outside it. All that is in it moves along. */
  resize(to: Rect): Refusal | null;
  settings(): Settings;
  setSettings(changes: Partial<Settings>): Refusal | null;

  /** What has changed in the picture since the last call: all of it at first, and after a change of size. */
  takeDirty(): Rect | null;
  /** The whole picture as indices of PAINTS, row by row. A view of the module's memory: use it before the next call. */
  paints(): Bytes;

  /** Each edit is one step of undo, except that all between `begin` and `commit` are one: use them round a drag. */
  begin(): void;
  commit(): void;
  /** Takes back everything since `begin`, or the stroke that is being drawn. */
  cancel(): void;
  undo(): boolean;
  redo(): boolean;
  canUndo(): boolean;
  canRedo(): boolean;

  curves(): Curve[];
  /** The middle of a curve's road as x, y and half its width, all in pixels, every few pixels. */
  centreLine(curve: number): Float32Array;
  nearestOnCurve(at: Point): CurveHit | null;
  /** Adds a point at the end. `curve` may be `curves().length`, which begins a new open curve. */
  addPoint(curve: number, at: Point, metres: number): Refusal | null;
  /** The new point is number `after + 1`, and has the width that the road had there. */
  insertPoint(curve: number, after: number, at: Point): Refusal | null;
  movePoint(curve: number, point: number, to: Point): Refusal | null;
  /** `handle` is from the point, as in CurvePoint. null makes it automatic again. */
  setHandle(curve: number, point: number, handle: Point | null): Refusal | null;
  /** Point -1 means all of them. */
  setWidth(curve: number, point: number, metres: number): Refusal | null;
  /** A curve of under three points is open, and one of none is gone. */
  removePoint(curve: number, point: number): Refusal | null;
  setClosed(curve: number, closed: boolean): Refusal | null;
  /** Turns the driving direction round, and with it a start that was placed. */
  reverseCurve(curve: number): Refusal | null;
  removeCurve(curve: number): Refusal | null;
  /** Replaces a curve, or begins a new one, with a few points that follow a scribble. An overshoot is trimmed. */
  fitCurve(curve: number, scribble: Point[], metres: number, closed: boolean): Refusal | null;
  /** In driving order. Each keeps its choice while points move. */
  crossings(): Crossing[];
  setCrossing(crossing: number, over: Over): Refusal | null;

  /** A stroke is one step of undo. It is in the picture, and in `save`, as far as it has got. */
  beginStroke(brush: Brush, at: Point): void;
  extendStroke(to: Point): void;
  endStroke(): void;
  /** For a line that follows the pointer: `cancel(); begin(); line(...)` at each move, and `commit()` at the end. */
  line(brush: Brush, from: Point, to: Point): void;
  /** Paints the joined area of one paint that `at` is in. */
  fill(ink: Ink, at: Point): void;

  things(): Thing[];
  /** The id of the smallest thing within `slack` pixels of the point, or 0. */
  thingAt(at: Point, slack: number): number;
  /** Gives its id. With null degrees, what needs a direction takes the road's. A second start replaces the first. */
  addThing(kind: ThingKind, at: Point, degrees: number | null): number | Refusal;
  moveThing(id: number, to: Point): void;
  turnThing(id: number, degrees: number | null): void;
  /** Only a ramp or a boost pad has a size of its own. */
  sizeThing(id: number, lengthMetres: number, widthMetres: number): void;
  removeThing(id: number): void;

  /** The saved form, without the undo history. It takes well under a frame, so call it during a stroke too. */
  save(): Bytes;
  /** The same as text for an address: letters, digits, "-", "_" and ".". It ends in ".1". */
  link(): string;
  /** With `levelIni`, what `buildCourse` takes and a level folder holds. Tens of milliseconds: best in a worker. */
  picturePng(): Bytes;
  levelIni(): string;
  /** One PNG that carries level.ini and the document. It races by itself, and `openPicture` gives the document back. */
  exportPng(): Bytes;
  /**
   * The lap's curve from the start, in driving order, as in `centreLine`: the way for a cart to draw the track out.
   * Empty if the lap is not a curve; the built track's outline serves then.
   */
  drawOutPath(): Float32Array;
}

export interface OpenError {
  /** "newer" needs a newer game. "picture" is a file that cannot be decoded, or shows no road. */
  code: "damaged" | "newer" | "picture";
  /** With the cause. It is in English unless the engine has been given a wording with `speak`. */
  message: string;
}

export type Opened = { document: TrackDocument; error: null } | { document: null; error: OpenError };

export interface Limits {
  leastSide: number;
  mostSide: number;
  leastRoadMetres: number;
  mostRoadMetres: number;
  mostBrushMetres: number;
  leastMetresPerPixel: number;
  mostMetresPerPixel: number;
  mostLaps: number;
  undoSteps: number;
}

export interface EditorEngine extends Speaker {
  limits(): Limits;
  /** As 0xRRGGBBAA, in the order of PAINTS. */
  palette(): number[];
  /** All wall. 1,600 by 1,000 is a good size; one beyond the limits is brought within them. */
  create(size: Size): TrackDocument;
  open(saved: Uint8Array): Opened;
  /** Takes what `link` gave. Spaces and line breaks in it are ignored. */
  openLink(text: string): Opened;
  /**
   * Opens an exported PNG as its document, and any other picture as the base of a new one, with the settings and things
   * of `ini` (which may be empty). `name` serves if nothing gives one. A photograph may take seconds: use a worker.
   */
  openPicture(picture: Uint8Array, file: string, ini: Uint8Array, name: string, roadPixel?: Point | null): Opened;
}
