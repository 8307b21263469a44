// The airport behind the game. It is paler than anything that can be tapped, and fits a field of any shape.
import type { VNode } from "preact";
import { PAINT, RED, SHADE, YELLOW } from "./art.tsx";
import type { Field } from "./rules.ts";

const FAR_OUTLINE = { stroke: "#55657f", "stroke-width": 2, "stroke-linejoin": "round" } as const;
const GLASS = "#a9dcec";
const SKY_BANDS = ["#7cc4ec", "#8fcdef", "#a4d7f1", "#bbe1f2", "#d5ebf0"];
/** Across and down as shares of the field, then size. */
const CLOUDS = [
  [0.1, 0.3, 1],
  [0.42, 0.13, 0.7],
  [0.66, 0.42, 0.6],
  [0.9, 0.24, 1.15],
] as const;

const times = (n: number): number[] => Array.from({ length: Math.ceil(n) }, (_, i) => i);

function Terminal({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 0)`} {...FAR_OUTLINE}>
      <path d="M0 0v-78h420V0z" fill="#dfe4ec" />
      <path d="M12-68h396v36H12z" fill={GLASS} />
      <path d={times(11).reduce((d, i) => `${d}M${45 + 33 * i}-68v36`, "")} stroke-width="1.2" />
      <path d="M0-78h420v16H0z" {...SHADE} />
      <path d="M-16-78q110-46 226-14 116-32 226 14z" fill="#6f8cad" />
      {times(4).map((i) => (
        <g key={i} transform={`translate(${44 + 96 * i} 0)`}>
          <path d="M0 0v-22h36V0z" fill="#8d9bb3" />
          <path d="M41-22h12v9H41z" fill={YELLOW} stroke-width="1.2" />
        </g>
      ))}
    </g>
  );
}

function Tower({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 0)`} {...FAR_OUTLINE}>
      <path d="M-22 0l8-160h28L22 0z" fill="#dfe4ec" />
      <path d="M-17-104l1-20h32l1 20z" fill="#e58a80" />
      <path d="M8 0 5-160h9L22 0z" {...SHADE} />
      <path d="M-30-172l-9-30h78l-9 30z" fill={GLASS} />
      <path d="M-11-172l-3-30M11-172l3-30M0-212v-24" />
      <path d="M-34-172h68l-14 14h-40zM-44-202l10-11h68l10 11z" fill="#6f8cad" />
      <circle cy="-238" r="4" fill={RED} />
    </g>
  );
}

function Airliner({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 26)`} {...FAR_OUTLINE}>
      <rect x="30" y="-4" width="320" height="9" rx="4" {...SHADE} />
      <path d="M52-28v20M196-28v20" stroke-width="4" />
      {[52, 188, 205].map((wheel) => (
        <circle key={wheel} cx={wheel} cy="-7" r="7" fill="#55657f" />
      ))}
      <path d="M280-74l50-66h26l-14 68z" fill="#e56a5e" />
      <circle cx="328" cy="-99" r="9" fill={PAINT} stroke="none" />
      <path d="M0-44q4-10 20-15 16-17 44-17h296v10q-50 38-100 40H40Q2-28 0-44z" fill="#fbfaf6" />
      <path d="M2-39h310q-28 12-52 13H40Q8-28 2-39z" {...SHADE} opacity="0.12" />
      <path d="M22-58l11-9h13v9z" fill="#55657f" />
      <path d="M62-67h12v25H62z" fill="none" stroke-width="1.2" />
      <path d="M90-59h190" stroke-width="6" stroke-dasharray="0 13" stroke-linecap="round" />
      <path d="M138-40q40-8 82-3l34-9-22 18h-84zM308-62l58-12-16 14z" fill="#cfd6e2" />
      <path d="M130-36h34l14 6v10l-14 6h-34q-5-11 0-22z" fill="#e56a5e" />
    </g>
  );
}

export function Backdrop({ field: { width, height } }: { field: Field }): VNode {
  const horizon = height - 150;
  const middle = width / 2;
  const hills = times(width / 380 + 1).reduce((d, i) => `${d}q190 ${i % 2 ? -70 : -120} 380 0`, "M-120 0");
  return (
    <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      {SKY_BANDS.map((fill, i) => (
        <rect key={fill} y={horizon * (i / SKY_BANDS.length) ** 0.7} width={width} height={horizon} fill={fill} />
      ))}
      {CLOUDS.map(([x, y, size]) => (
        <g key={x} transform={`translate(${x * width} ${y * horizon}) scale(${size})`} fill="#fff" opacity="0.7">
          <path d="M-80 24a22 22 0 0 1 4-44 36 36 0 0 1 64-18 30 30 0 0 1 52 14 25 25 0 1 1 14 48z" />
        </g>
      ))}
      <g transform={`translate(0 ${horizon})`}>
        <path d={hills} fill="#a9cdb4" />
        {times(width / 74).map((i) => (
          <circle key={i} cx={74 * i + ((i * 37) % 41)} cy="-12" r={13 + ((i * 7) % 11)} fill="#7fb08a" />
        ))}
        <rect y="-12" width={width} height="14" fill="#7fb069" />
        <rect width={width} height="150" fill="#c9c4b8" />
        <path
          d={times(width / 110 + 2).reduce((d, i) => `${d}M${110 * i} 0l-40 56`, `M0 24h${width}`)}
          stroke="#b5b0a3"
          stroke-width="1.5"
        />
        <Terminal x={middle - Math.max(430, 0.44 * width)} />
        <Tower x={middle + Math.min(0.36 * width, 520) - (width < 900 ? 0.22 * width : 0)} />
        <Airliner x={middle + (width < 900 ? -120 : 20)} />
        <rect y="56" width={width} height="94" fill="#454b5e" />
        <path d={`M0 56h${width}`} stroke={PAINT} stroke-width="7" />
        <path d={`M0 56h${width}`} stroke={RED} stroke-width="7" stroke-dasharray="28" />
        <path d={`M0 124h${width}`} stroke={YELLOW} stroke-width="4" stroke-dasharray="44 32" />
      </g>
    </svg>
  );
}
