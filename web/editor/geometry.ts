// Points and boxes.
import type { Point, Size } from "../engine/exports.ts";

export type Box = Point & Size;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const between = (a: Point, b: Point, share: number): Point => plus(a, times(minus(b, a), share));
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const wrapDegrees = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** 0 degrees points right and 90 down. */
export const degreesOf = (way: Point): number => wrapDegrees((Math.atan2(way.y, way.x) * 180) / Math.PI);

export function towards(degrees: number, length = 1): Point {
  return { x: length * Math.cos(radians(degrees)), y: length * Math.sin(radians(degrees)) };
}

/** The point as far from `from` as `to` is, in the nearest direction that is a multiple of 15 degrees. */
export function squared(from: Point, to: Point): Point {
  return plus(from, towards(15 * Math.round(degreesOf(minus(to, from)) / 15), distance(from, to)));
}

/** The place in the list of the one that is nearest, or -1 if none is within reach. */
export function nearest(points: Point[], to: Point, reach = Number.POSITIVE_INFINITY): number {
  let found = -1;
  let least = reach;
  points.forEach((point, i) => {
    const gap = distance(point, to);
    if (gap < least) [found, least] = [i, gap];
  });
  return found;
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function boxRound(points: Point[]): Box {
  const x = points.reduce((least, point) => Math.min(least, point.x), Number.POSITIVE_INFINITY);
  const y = points.reduce((least, point) => Math.min(least, point.y), Number.POSITIVE_INFINITY);
  return {
    x,
    y,
    width: points.reduce((most, point) => Math.max(most, point.x - x), 0),
    height: points.reduce((most, point) => Math.max(most, point.y - y), 0),
  };
}
