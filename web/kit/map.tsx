// The shape of a lap: on a boarding pass, as the minimap and over the inspector's picture.
import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Driver, Outline, Point, TrafficMark } from "../engine/exports.ts";
import { text } from "../text/index.ts";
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
  drivers: Driver[];
  own: number[];
  ghosts?: { colour: number }[];
  /** Where each is. Signals that these read move the dots without a render. */
  carts(): (Point & { out: boolean })[];
  /** None under rules that have no traffic. */
  traffic(): TrafficMark[];
  ghostMarks?(): (Point & { present: boolean })[];
}

/** A dot moves by this much of the map or more, in percent. It is under a pixel, and saves most of the restyling. */
const DOT_STEP = 0.4;

export function Minimap({ outline, drivers, own, ghosts = [], carts, traffic, ghostMarks }: MinimapProps): VNode {
  const place = useMemo(() => fit(outline), [outline]);
  const ways = untracked(traffic).length > 0 ? outline.traffic : [];
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dots = [...(map.current?.querySelectorAll("i") ?? [])];
    const shown = new Map<HTMLElement, Point | null>();
    const move = (dot: HTMLElement | undefined, world: Point | undefined): void => {
      if (!dot) return;
      const from = shown.get(dot);
      const to = world ? place(world) : null;
      if (from && to ? Math.abs(to.x - from.x) + Math.abs(to.y - from.y) < DOT_STEP : from === to) return;
      shown.set(dot, to);
      if (!from || !to) dot.hidden = !to;
      if (to) dot.style.translate = `calc(${to.x.toFixed(2)}cqw - 50%) calc(${to.y.toFixed(2)}cqh - 50%)`;
    };
    return effect(() => {
      const marks = ghostMarks?.() ?? [];
      for (const i of ghosts.keys()) move(dots[i], marks[i]?.present ? marks[i] : undefined);
      for (const [i, cart] of carts().entries()) move(dots[ghosts.length + i], cart.out ? undefined : cart);
      for (const [i, mark] of traffic().entries()) {
        const dot = dots[ghosts.length + drivers.length + i];
        move(dot, mark.present || mark.signal ? mark : undefined);
        dot?.classList.toggle("signal", mark.signal);
      }
    });
  });
  return (
    <div ref={map} class="plate minimap" data-testid="minimap">
      <Shape outline={outline} />
      {ways.length > 0 && (
        <svg class="traffic-ways" viewBox="0 0 100 100" aria-hidden="true">
          <path d={pathData({ ...outline, paths: ways, closed: false }, place)} />
        </svg>
      )}
      {ghosts.map((ghost, i) => (
        <i key={`ghost ${i}`} class="ghost" style={{ color: cssColour(ghost) }} />
      ))}
      {drivers.map((driver, i) => (
        <i
          key={i}
          class={own.includes(i) ? "own" : undefined}
          data-player={driver.player}
          style={{ color: cssColour(driver) }}
        />
      ))}
      {ways.map((_, i) => (
        <i key={`traffic ${i}`} class="traffic" />
      ))}
    </div>
  );
}
