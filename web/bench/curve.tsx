// A run of rows named NAME_0, NAME_1 and so on is a curve, such as grip against sliding speed. Its points can be dragged.
import type { VNode } from "preact";
import { language, text } from "../text/index.ts";
import type { BenchTable } from "./bench.ts";

const WIDTH = 300;
const HEIGHT = 110;
const MARGIN = 20;
const TWO_DECIMALS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** `shown` has the places in the table of one group's rows. The sliders below do the same from the keyboard. */
export function GripCurve({ bench, shown }: { bench: BenchTable; shown: number[] }): VNode | null {
  const rows = [...bench.rows.value.entries()].filter(([index, { key }]) => shown.includes(index) && /_\d+$/.test(key));
  const first = rows[0]?.[1];
  if (!first || rows.length < 2) return null;
  const { low, high } = first;
  const x = (point: number): number => MARGIN + ((WIDTH - 2 * MARGIN) * point) / (rows.length - 1);
  const y = (value: number): number => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (value - low)) / (high - low);
  const line = (field: "value" | "shipped"): string => rows.map(([, row], i) => `${x(i)},${y(row[field])}`).join(" ");
  const drag = (event: PointerEvent, svg: SVGSVGElement): void => {
    if (event.type === "pointerdown") svg.setPointerCapture(event.pointerId);
    if (!svg.hasPointerCapture(event.pointerId)) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const [index] = rows[Math.round((at.x - x(0)) / (x(1) - x(0)))] ?? [];
    const value = low + ((high - low) * (at.y - y(low))) / (y(high) - y(low));
    if (index !== undefined) bench.set(index, Number(value.toFixed(2)));
  };
  return (
    <svg
      class="curve"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={text.bench.curve}
      onPointerDown={(event) => drag(event, event.currentTarget)}
      onPointerMove={(event) => drag(event, event.currentTarget)}
    >
      <polyline class="shipped" points={line("shipped")} />
      <polyline points={line("value")} />
      {rows.map(([index, { value }], i) => (
        <g key={index} transform={`translate(${x(i)} ${y(value)})`}>
          <circle r={5} />
          <text y={-9}>{value.toLocaleString(language, TWO_DECIMALS)}</text>
        </g>
      ))}
      <text x={WIDTH / 2} y={HEIGHT - 4}>
        {text.bench.curve}
      </text>
    </svg>
  );
}
