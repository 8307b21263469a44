// A place on the map that can be taken hold of.

import type { Point } from "../../engine/exports.ts";
import type { Drag, Touch } from "../map/gestures.ts";
import type { Selection } from "../open-document.ts";

export interface Grip extends Point {
  look: "point" | "handle" | "width" | "turn" | "crossing" | "start" | "bend";
  /** What it belongs to. */
  of: Selection;
  /** `twice` for the second press of a double click. */
  take(touch: Touch, twice: boolean): Drag;
}
