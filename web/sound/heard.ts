// Where each value lies in the floats of game::Hearing. src/game/hearing.hpp says what they mean, and its test checks
// that the two files agree.

export const OWN = {
  speedMps: 0,
  squeal: 1,
  slide: 2,
  scrape: 3,
  reversing: 4,
  flying: 5,
  grass: 6,
  gravel: 7,
  ice: 8,
  oil: 9,
  strip: 10,
  ramp: 11,
  belt: 12,
} as const;

export const MOTOR = {
  running: 0,
  kind: 1,
  distanceM: 2,
  pan: 3,
  speedMps: 4,
  closingMps: 5,
  throttle: 6,
  boost: 7,
} as const;

export const EVENT = { kind: 0, strength: 1, distanceM: 2, pan: 3 } as const;

export const LAYOUT = { motorsAt: 13, motors: 4, motorFloats: 8, eventsAt: 45, eventFloats: 4 } as const;

export const MOTOR_KINDS = ["standard", "light", "heavy", "hover"] as const;

export const EVENT_KINDS = [
  "wall",
  "rubber",
  "steel",
  "cart",
  "takeOff",
  "landing",
  "suitcase",
  "cone",
  "smallCan",
  "largeCan",
  "banana",
  "gum",
  "boost",
  "rescue",
] as const;

export type MotorKind = (typeof MOTOR_KINDS)[number];
export type EventKind = (typeof EVENT_KINDS)[number];

/** Web Audio throws on a value that is not finite, so such a one reads as 0. */
export function read(heard: ArrayLike<number>, index: number): number {
  const value = heard[index] ?? 0;
  return Number.isFinite(value) ? value : 0;
}

/** The share of its loudness that a sound keeps at that distance: half at 9 m, none from 60 m. */
export function carry(distanceM: number): number {
  return Math.max(0, 1 - (distanceM / 60) ** 2) / (1 + (distanceM / 9) ** 1.4);
}
