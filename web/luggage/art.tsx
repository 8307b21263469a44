// The things that move, seen from the side: cases, canopies and the baggage train. Light comes from the top left.
import type { VNode } from "preact";
import { CANOPY, CASE_HALF_HEIGHT, TRAILER } from "./rules.ts";

export const INK = "#14171f";
export const PAINT = "#f4f1e8";
export const YELLOW = "#ffc933";
export const RED = "#e0483c";
const STEEL = "#a3abbf";
const COLOURS = ["#ff8a3d", "#56b4e9", "#2fd0a0", "#f28cc0", "#b9a2ff", YELLOW];
const CANOPY_COLOURS = [RED, "#ff8a3d", "#2b86c5"];

export const OUTLINE = { stroke: INK, "stroke-width": 2.5, "stroke-linejoin": "round" } as const;
export const SHADE = { fill: INK, opacity: 0.18, stroke: "none" } as const;

export function colourOf(look: number): string {
  return COLOURS[look % COLOURS.length] ?? PAINT;
}

function Trim({ look }: { look: number }): VNode {
  if (look % 3 === 0) {
    return (
      <g stroke-width="2">
        <path d="M-20-23h8v46h-8zM12-23h8v46h-8z" fill="#8a5530" />
        <path d="M-22-6h12v9h-12zM10-6h12v9H10z" fill={YELLOW} />
      </g>
    );
  }
  if (look % 3 === 1) {
    return <path d="M-19-13v26M-6.5-13v26M6.5-13v26M19-13v26" stroke-width="4" stroke-linecap="round" opacity="0.25" />;
  }
  return (
    <g stroke-width="1.8">
      <circle cx="-14" cy="-4" r="9" fill={PAINT} />
      <circle cx="-14" cy="-4" r="3.5" fill={RED} stroke="none" />
      <rect x="2" y="0" width="19" height="12" rx="2" fill={PAINT} transform="rotate(-12 11 6)" />
    </g>
  );
}

/** Centred on the origin. */
export function Suitcase({ look }: { look: number }): VNode {
  const body = { x: -32, y: -CASE_HALF_HEIGHT, width: 64, height: 2 * CASE_HALF_HEIGHT, rx: 8 };
  return (
    <g {...OUTLINE}>
      <path d="M-10-22v-6q0-4 4-4H6q4 0 4 4v6" fill="none" stroke-width="4.5" />
      <rect {...body} fill={colourOf(look)} />
      <path d="M32-15v30q0 8-8 8h-48q-8 0-8-8h50q7 0 7-7v-31q7 1 7 8z" {...SHADE} />
      <Trim look={look} />
      <rect {...body} fill="none" />
      <path d="M11-28l9-3 13-6 4 9-13 6-4-9" fill={PAINT} stroke-width="1.8" />
    </g>
  );
}

/** Drawn for a case at the origin. */
export function Canopy({ look }: { look: number }): VNode {
  const dome = "M-56 22C-56-14-30-32 0-32S56-14 56 22q-11-10-22 0-11-10-23 0-11-10-22 0-12-10-23 0-11-10-22 0z";
  return (
    <g transform={`translate(0 ${-CANOPY.above})`} {...OUTLINE}>
      <path d="M-56 22-5 68M-34 22-3 68M34 22 3 68M56 22 5 68M-11 22-1 68M11 22 1 68" stroke-width="1.2" />
      <path d={dome} fill={CANOPY_COLOURS[look % CANOPY_COLOURS.length]} />
      <path
        d="M0-32C-22-28-34-6-34 22q11-10 23 0C-11-4-8-22 0-32C22-28 34-6 34 22q-12-10-23 0C11-4 8-22 0-32z"
        fill={PAINT}
        stroke-width="1.2"
      />
      <path d="M14-31C38-26 56-8 56 22q-7-6-14-4C42-2 32-22 14-31z" {...SHADE} />
      <path d={dome} fill="none" />
    </g>
  );
}

export function Parachutist({ look }: { look: number }): VNode {
  return (
    <>
      <Canopy look={look} />
      <Suitcase look={look} />
    </>
  );
}

function Wheel({ x, r }: { x: number; r: number }): VNode {
  return (
    <g transform={`translate(${x} ${-r})`}>
      <circle r={r} fill="#262b39" />
      <circle r={r * 0.45} fill={PAINT} stroke="none" />
    </g>
  );
}

function Trailer({ x, deck }: { x: number; deck: string }): VNode {
  const { halfWidth: half, deck: top } = TRAILER;
  return (
    <g transform={`translate(${x} 0)`}>
      <path d={`M${half} -24h20`} stroke-width="5" />
      <path d={`M${-half} ${-top}v-26h7v26zM${half} ${-top}v-26h-7v26z`} fill={STEEL} />
      <rect x={-half} y={-top} width={2 * half} height="13" rx="3" fill={deck} />
      <Wheel x={-44} r={12} />
      <Wheel x={44} r={12} />
    </g>
  );
}

/** Heading right, with the ground under the middle of its empty trailer at the origin. */
export function BaggageTrain(): VNode {
  return (
    <g {...OUTLINE}>
      <rect x="-64" y="-5" width="440" height="12" rx="6" {...SHADE} opacity="0.3" />
      <g data-testid="trailer">
        <Trailer x={0} deck={YELLOW} />
      </g>
      {[
        [131, -52, 1],
        [189, -52, 3],
        [158, -91, 2],
      ].map(([x, y, look = 0]) => (
        <g key={look} transform={`translate(${x} ${y}) scale(0.85)`}>
          <Suitcase look={look} />
        </g>
      ))}
      <Trailer x={160} deck={STEEL} />
      <g transform="translate(250 0)">
        <path d="M8-48v-54M72-50l-8-52" stroke-width="4" />
        <path d="M28-108v-6q0-6 7-6t7 6v6z" fill={YELLOW} />
        <rect x="0" y="-109" width="74" height="8" rx="4" fill={PAINT} />
        <path d="M20-44v-16q0-11 12-11t12 11v16z" fill="#d7f04a" />
        <circle cx="33" cy="-81" r="10" fill="#e8b48a" />
        <path d="M23-84q1-10 10-10t10 8h7v2z" fill="#2b86c5" stroke-width="2" />
        <path d="M36-60l18 1M52-66l8 16" stroke-width="4" stroke-linecap="round" />
        <path d="M0-14v-36h22l6 10h26l8-14h36q16 2 18 20v20z" fill="#ff8a3d" />
        <path d="M0-26h116v12H0z" {...SHADE} />
        <path d="M104-44h9l2 10h-11z" fill={PAINT} stroke-width="2" />
        <Wheel x={24} r={17} />
        <Wheel x={92} r={15} />
      </g>
    </g>
  );
}
