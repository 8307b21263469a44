// A sight that keys or a pad move over the field, in place of a pointer.
import type { VNode } from "preact";
import type { Field, Point } from "./rules.ts";

/** In lengths of the field's longer side per second. It starts slowly, for fine aim. */
const SPEED = { least: 0.25, most: 0.95, gainPerSecond: 2.8 };

export interface Sight extends Point {
  speed: number;
}

/** It starts in the middle, when it is first pushed. */
export function moved(sight: Sight | null, push: Point, field: Field, seconds: number): Sight | null {
  if (push.x === 0 && push.y === 0) return sight && { ...sight, speed: SPEED.least };
  const { x, y, speed } = sight ?? { x: field.width / 2, y: field.height / 2, speed: SPEED.least };
  const reach = (speed * seconds * Math.max(field.width, field.height)) / Math.max(1, Math.hypot(push.x, push.y));
  return {
    x: Math.min(field.width, Math.max(0, x + push.x * reach)),
    y: Math.min(field.height, Math.max(0, y + push.y * reach)),
    speed: Math.min(SPEED.most, speed + SPEED.gainPerSecond * seconds),
  };
}

export function Crosshair({ at, field }: { at: Point; field: Field }): VNode {
  const shape = "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0M-36 0h20M16 0h20M0-36v20M0 16v20";
  return (
    <svg viewBox={`0 0 ${field.width} ${field.height}`} preserveAspectRatio="none" aria-hidden="true">
      <g data-testid="sight" transform={`translate(${at.x} ${at.y})`} fill="none" stroke-linecap="round">
        <path d={shape} stroke="var(--ink)" stroke-width="8" />
        <path d={shape} stroke="var(--yellow)" stroke-width="3.5" />
      </g>
    </svg>
  );
}
