// A level's problems, listed and pinned on its picture.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Image, Outline, Point, Size } from "../engine/exports.ts";
import { pathData, startTransform } from "../kit/map.tsx";
import { Action, Board, WorkBar } from "../kit/parts.tsx";
import type { Inspection } from "../levels/inspection.ts";
import type { LibraryNeeds } from "../library/needs.ts";
import { TrackActions } from "../library/track-actions.tsx";
import { text } from "../text/index.ts";

const { inspector } = text;

function Pixels({ image }: { image: Image }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pixels = new ImageData(new Uint8ClampedArray(image.pixels.buffer), image.width, image.height);
    canvas.current?.getContext("2d")?.putImageData(pixels, 0, 0);
  }, [image]);
  return <canvas ref={canvas} width={image.width} height={image.height} />;
}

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

function PinnedPicture({ needs, inspection }: { needs: LibraryNeeds; inspection: Inspection }): VNode | null {
  const preview = inspection.preview.value;
  if (!preview?.image) return null;
  const { size } = preview;
  const outline = inspection.built.track?.outline;
  const correct = (event: MouseEvent, box: DOMRect): void => {
    // A click made with the keyboard has no place.
    if (event.detail === 0) return;
    needs.launcher.correctRoad({
      x: ((event.clientX - box.left) / box.width) * size.width,
      y: ((event.clientY - box.top) / box.height) * size.height,
    });
  };
  return (
    <figure>
      <button
        type="button"
        class="picture"
        style={{ "--aspect": size.width / size.height }}
        onClick={(event) => correct(event, event.currentTarget.getBoundingClientRect())}
      >
        <span class="unseen">{inspector.picture}</span>
        <Pixels image={preview.image} />
        {outline && <Lap outline={outline} size={size} />}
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
      <figcaption>{inspector.hint}</figcaption>
    </figure>
  );
}

export function Inspector({ needs, inspection }: { needs: LibraryNeeds; inspection: Inspection }): VNode {
  const { track, races } = inspection.built;
  const problems = inspection.problems.value;
  const work = needs.loader.work.value ?? inspection.work.value;
  return (
    <Board kind="inspector" label={inspector.title}>
      <PinnedPicture needs={needs} inspection={inspection} />
      <section>
        <span class="caption">{inspector.title}</span>
        <h2>{inspection.name}</h2>
        {track?.outline.closed && <p>{text.menu.facts(track.outline.laps, track.outline.lapMetres)}</p>}
        <ol class="problems" aria-live="polite">
          {problems.map(({ severity, message, pixel }, i) => (
            <li key={i}>
              <span class={`pin ${severity}`}>{i + 1}</span>
              <span class="caption">
                {inspector.severities[severity]} {pixel && inspector.at(pixel.x, pixel.y)}
              </span>
              <span data-testid="problem">{message}</span>
            </li>
          ))}
        </ol>
        {work ? <WorkBar work={work} /> : problems.length === 0 && <p class="clean">{inspector.clean}</p>}
        <TrackActions needs={needs} level={needs.loader.chosen.value} />
        <div class="actions">
          {track && (
            <Action primary onClick={() => needs.launcher.driveInspected()}>
              {races ? inspector.drive : inspector.testDrive}
            </Action>
          )}
          <Action shortcut={text.keys.escape} onClick={() => needs.navigation.close()}>
            {text.close}
          </Action>
        </div>
      </section>
    </Board>
  );
}
