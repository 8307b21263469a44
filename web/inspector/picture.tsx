// A level's picture with its lap and its problems. A click on it chooses the road, and a drag traces the lap.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Outline, Point, Size } from "../engine/exports.ts";
import { Pixels } from "../kit/cart-picture.tsx";
import { pathData, startTransform } from "../kit/map.tsx";
import type { Inspection } from "../levels/inspection.ts";
import type { Corrections } from "../levels/level.ts";
import { text } from "../text/index.ts";

/** As shares of the picture's long side: between the points of a trace, and the most that a click may slip. */
const TRACE_STEP = 1 / 14;
const SLIP = 1 / 30;
/** The reader takes fewer for hints of direction. */
const LEAST_TRACE_POINTS = 5;
/** A picture with a shorter side than this is shown as squares. */
const PIXEL_ART_SIDE = 200;

export const pointList = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function Lap({ outline, size }: { outline: Outline; size: Size }): VNode {
  const toPicture = (point: Point): Point => {
    const x = point.x / outline.metresPerPixel;
    return { x: outline.mirrored ? size.width - x : x, y: point.y / outline.metresPerPixel };
  };
  const data = pathData(outline, toPicture);
  const arrowScale = Math.max(size.width, size.height) / 60;
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
      <path class="casing" d={data} />
      <path class="line" d={data} />
      <path
        class="arrow"
        d="M-1 -1L1.2 0L-1 1Z"
        transform={`${startTransform(outline, toPicture)} scale(${arrowScale})`}
      />
    </svg>
  );
}

/** Points about `step` apart along a stroke, without any by which it overshoots its beginning. */
function routeAlong(stroke: Point[], step: number): Point[] {
  const route = stroke.slice(0, 1);
  for (const point of stroke) {
    if (apart(point, route.at(-1) ?? point) >= step) route.push(point);
  }
  const [first] = route;
  const back = route.findLastIndex((point) => first && apart(point, first) < 0.7 * step);
  return back > 0.75 * route.length ? route.slice(0, back) : route;
}

interface Props {
  inspection: Inspection;
  onCorrect(corrections: Partial<Corrections>): void;
}

export function PinnedPicture({ inspection, onCorrect }: Props): VNode | null {
  const stroke = useRef<Point[]>([]);
  const [drawn, setDrawn] = useState("");
  const preview = inspection.preview.value;
  if (!preview?.image) return null;
  const { size } = preview;
  const side = Math.max(size.width, size.height);
  const outline = inspection.built.track?.outline;
  const extend = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const within = (share: number, length: number): number => Math.min(length - 1, Math.max(0, share * length));
    const x = within((event.clientX - box.left) / box.width, size.width);
    stroke.current.push({ x, y: within((event.clientY - box.top) / box.height, size.height) });
    setDrawn(pointList(stroke.current));
  };
  const take = (): Point[] => {
    setDrawn("");
    return stroke.current.splice(0);
  };
  const finish = (): void => {
    const points = take();
    const [first] = points;
    if (!first) return;
    const routes = [1, 2, 4].map((finer) => routeAlong(points, (side * TRACE_STEP) / finer));
    const route = routes.find(({ length }) => length >= 2 * LEAST_TRACE_POINTS) ?? routes[0] ?? [];
    if (points.every((point) => apart(point, first) < side * SLIP)) onCorrect({ roadPixel: first });
    else if (route.length >= LEAST_TRACE_POINTS) onCorrect({ route });
  };
  return (
    <figure>
      <button
        type="button"
        class="picture"
        style={{ "--aspect": size.width / size.height }}
        onPointerDown={(event) => {
          if (!event.isPrimary || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          extend(event);
        }}
        onPointerMove={(event) => event.isPrimary && stroke.current.length > 0 && extend(event)}
        onPointerUp={(event) => event.isPrimary && finish()}
        onPointerCancel={take}
      >
        <span class="unseen">{text.inspector.picture}</span>
        <Pixels image={preview.image} kind={preview.image.width < PIXEL_ART_SIDE ? "squares" : ""} />
        {drawn ? (
          <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
            <path class="casing" d={`M${drawn}`} />
            <path class="line" d={`M${drawn}`} />
          </svg>
        ) : (
          outline && <Lap outline={outline} size={size} />
        )}
        {inspection.problems.value.map(
          ({ pixel, severity }, i) =>
            pixel && (
              <span
                key={i}
                class={`pin ${severity}`}
                data-testid="pin"
                aria-hidden="true"
                style={{ left: `${(100 * pixel.x) / size.width}%`, top: `${(100 * pixel.y) / size.height}%` }}
              >
                {i + 1}
              </span>
            ),
        )}
      </button>
      <figcaption>{text.inspector.hint}</figcaption>
    </figure>
  );
}
