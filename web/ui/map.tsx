// The shape of a lap: on a boarding pass, as the minimap and over the inspector's picture.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Outline, Point } from "../engine.ts";
import type { Stage } from "../stage.ts";
import { text } from "../text.ts";
import { cssColour } from "./parts.tsx";

type Place = (point: Point) => Point;

export function pathData(outline: Outline, place: Place): string {
  const line = (path: Point[]): string =>
    path
      .map(place)
      .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)
      .join("L");
  return outline.paths.map((path, i) => `M${line(path)}${i === 0 && outline.closed ? "Z" : ""}`).join("");
}

/** Moves to the start line, with x along the way to go. */
export function startTransform(outline: Outline, place: Place): string {
  const [from, to] = (outline.paths[0] ?? []).slice(0, 2).map(place);
  if (!from || !to) return "";
  return `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
}

/** Fits the lap in the middle of a square of side 100. */
function fit(outline: Outline): Place {
  const points = outline.paths.flat();
  const range = (axis: keyof Point): [number, number] => [
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity),
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity),
  ];
  const [left, right] = range("x");
  const [top, bottom] = range("y");
  const scale = 86 / Math.max(right - left, bottom - top, 1);
  return ({ x, y }) => ({ x: 50 + (x - (left + right) / 2) * scale, y: 50 + (y - (top + bottom) / 2) * scale });
}

export function Shape({ outline }: { outline: Outline }): VNode {
  return useMemo(() => {
    const place = fit(outline);
    const data = pathData(outline, place);
    return (
      <svg class="shape" viewBox="0 0 100 100" role="img" aria-label={text.hud.map}>
        <path class="road" d={data} />
        <path class="start" d="M0 -4.5V4.5" transform={startTransform(outline, place)} />
      </svg>
    );
  }, [outline]);
}

export function Minimap({ stage, outline }: { stage: Stage; outline: Outline }): VNode {
  const place = useMemo(() => fit(outline), [outline]);
  const drivers = stage.field.value?.drivers ?? [];
  return (
    <div class="plate minimap" data-testid="minimap">
      <Shape outline={outline} />
      {stage.state.value?.carts.map((cart, i) => {
        const { x, y } = place(cart);
        const driver = drivers[i];
        const style = { color: driver && cssColour(driver), translate: `${x}% ${y}%` };
        return !cart.out && <i key={i} class={i === stage.field.value?.player ? "own" : undefined} style={style} />;
      })}
    </div>
  );
}
