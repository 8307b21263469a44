// What src/app/studio.cpp adds to the game's engine for the editor's workers. Positions are world metres.
import type { Image, Point, Size } from "./exports.ts";

/** `x` and `y` are the top left, and the size is in pixels. */
export interface Frame extends Point, Size {
  pixelsPerMetre: number;
}

export interface Easel {
  showTrack(packed: Uint8Array): void;
  showGround(theme: string): void;
  /** For the tracks that are shown from now on. */
  setScenery(scenery: boolean): void;
  draw(frame: Frame): Image;
  /** An item, a prop or a landmark, by its name in level.ini, facing right from the origin. */
  drawThing(name: string, frame: Frame): Image;
}

export interface LinePoint extends Point {
  speed: number;
}

export interface StudioEngine {
  Easel: new () => Easel;
  thingSize(name: string): Size;
  /** Adds the racing lines to a course that can be raced, and gives the ace's fastest, by any fork or jump. */
  planCourse(packed: Uint8Array): { packed: Uint8Array; line: LinePoint[] };
  /** The course with a grid of one place, at that point or on the nearest road. */
  testDriveFrom(packed: Uint8Array, x: number, y: number): Uint8Array;
}
