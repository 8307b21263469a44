// Reading the floats of client::Hearing. src/client/hearing.hpp says what they mean.
import { HEARD_LAYOUT } from "../engine/exports.ts";

export {
  HEARD_EVENT as EVENT,
  HEARD_LAYOUT as LAYOUT,
  HEARD_MOTOR as MOTOR,
  HEARD_OWN as OWN,
  MOTOR_KINDS,
  type MotorKind,
  NOISE_KINDS as EVENT_KINDS,
  type NoiseKind as EventKind,
} from "../engine/exports.ts";

/** Web Audio throws on a value that is not finite, so such a one reads as 0. */
export function read(heard: ArrayLike<number>, index: number): number {
  const value = heard[index] ?? 0;
  return Number.isFinite(value) ? value : 0;
}

/** The share of its loudness that a sound keeps at that distance: half at 9 m, none out of earshot. */
export function carry(distanceM: number): number {
  return Math.max(0, 1 - (distanceM / HEARD_LAYOUT.earshotM) ** 2) / (1 + (distanceM / 9) ** 1.4);
}
