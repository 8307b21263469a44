// The shape of a lap: on a boarding pass, as the minimap and over the inspector's picture.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Driver, Outline, Point } from "../engine.ts";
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
export function fit(outline: Outline): Place {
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

interface MinimapProps {
  outline: Outline;
  carts: (Point & { out: boolean })[];
  drivers: Driver[];
  own: number;
  ghosts?: (Point & { colour: number })[];
}

export function Minimap({ outline, carts, drivers, own, ghosts }: MinimapProps): VNode {
  const place = useMemo(() => fit(outline), [outline]);
  const style = (at: Point, look: { colour: number } | undefined): { color?: string; translate: string } => {
    const { x, y } = place(at);
    return { color: look && cssColour(look), translate: `${x}% ${y}%` };
  };
  return (
    <div class="plate minimap" data-testid="minimap">
      <Shape outline={outline} />
      {ghosts?.map((ghost, i) => (
        <i key={`ghost ${i}`} class="ghost" style={style(ghost, ghost)} />
      ))}
      {carts.map(
        (cart, i) => !cart.out && <i key={i} class={i === own ? "own" : undefined} style={style(cart, drivers[i])} />,
      )}
    </div>
  );
}
