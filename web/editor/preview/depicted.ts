// Which of a picture's paint is in its finished look. A track is one piece of road, so the rest is not drawn.

import type { Point, Size } from "../../engine/exports.ts";
import { PAINTS } from "../../engine/exports.ts";

const WALL = PAINTS.indexOf("wall");
const RUBBER = PAINTS.indexOf("rubber");
const STEEL = PAINTS.indexOf("steel");

const isFacing = (paint: number): boolean => paint === RUBBER || paint === STEEL;

/** The paints that are joined to the road at `seed`, with plain wall in place of all others. */
export function depicted(paints: Uint8Array, { width }: Size, seed: Point | null): Uint8Array<ArrayBuffer> {
  const kept = new Uint8Array(paints.length).fill(WALL);
  const waiting: number[] = [];
  const enter = (at: number, fromFacing: boolean): void => {
    const paint = paints[at] ?? WALL;
    if (paint === WALL || kept[at] !== WALL || (fromFacing && !isFacing(paint))) return;
    kept[at] = paint;
    waiting.push(at);
  };
  if (seed) enter(Math.floor(seed.y) * width + Math.floor(seed.x), false);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    const facing = isFacing(kept[at] ?? WALL);
    if (at >= width) enter(at - width, facing);
    if (at + width < kept.length) enter(at + width, facing);
    if (at % width > 0) enter(at - 1, facing);
    if (at % width < width - 1) enter(at + 1, facing);
  }
  return kept;
}
