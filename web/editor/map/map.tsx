// The map: the finished look, the paint that is not in it yet, the overlay, and the problems' pins.
import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GROUND_COLOURS } from "../../engine/exports.ts";
import { css, INK } from "../colours.ts";
import type { Editor } from "../editor.ts";
import { problemsOf } from "../panels/report.tsx";
import { type Look, pixelRatio } from "../preview/live-preview.ts";
import { words } from "../text.ts";
import { isBeingDrawn } from "../tools/handles.ts";
import { Marker } from "./marks.ts";
import { drawOverlay } from "./overlay.ts";

function drawMap(editor: Editor, pen: CanvasRenderingContext2D): void {
  const { doc, preview, flat, viewport } = editor;
  const { canvas } = pen;
  const ratio = pixelRatio();
  const [width, height] = [
    Math.round(viewport.size.value.width * ratio),
    Math.round(viewport.size.value.height * ratio),
  ];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const place = (x: number, y: number): [number, number] => {
    const at = viewport.toScreen({ x, y });
    return [Math.round(at.x * ratio), Math.round(at.y * ratio)];
  };
  const edges = ({ box }: Pick<Look, "box">): [number, number, number, number] => [
    ...place(box.x, box.y),
    ...place(box.x + box.width, box.y + box.height),
  ];
  const drawLook = (look: Look | null): void => {
    if (!look) return;
    const [left, top, right, bottom] = edges(look);
    pen.drawImage(look.bitmap, left, top, right - left, bottom - top);
  };
  const sharp = preview.sharp.value;
  const overview = preview.overview.value;
  const covered = sharp && edges(sharp);
  void editor.paintings.value;
  pen.resetTransform();
  if (!covered || covered[0] > 0 || covered[1] > 0 || covered[2] < width || covered[3] < height) {
    pen.fillStyle = css(GROUND_COLOURS[doc.settings.value.theme]);
    pen.fillRect(0, 0, width, height);
    drawLook(overview);
  }
  drawLook(sharp);
  // The overlay draws a road that is being dragged, far sooner than its pixels could be compared.
  if (!doc.dragging.value || !preview.reshaped.value) flat.draw(pen, place);

  const [left, top, right, bottom] = edges({ box: { x: 0, y: 0, ...doc.size.value } });
  const underlay = editor.underlay.bitmap.value;
  if (underlay) {
    pen.globalAlpha = editor.blank.value ? 0.9 : 0.5;
    pen.drawImage(underlay, left, top, right - left, bottom - top);
    pen.globalAlpha = 1;
  }
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.rect(left, top, right - left, bottom - top);
  pen.fillStyle = `${INK}8c`;
  pen.fill("evenodd");

  pen.scale(ratio, ratio);
  canvas.style.cursor = drawOverlay(editor, new Marker(pen, viewport, doc.settings.value.metresPerPixel));
}

/** Draws once a frame at most, and only after a change in something that the last drawing read. */
function keepDrawn(draw: () => void, signal: AbortSignal): void {
  let stop = (): void => {};
  const drawAndWatch = (): void => {
    if (signal.aborted) return;
    let drawn = false;
    stop = effect(() => {
      // This second run reads nothing, which ends the effect.
      if (drawn) requestAnimationFrame(drawAndWatch);
      else draw();
      drawn = true;
    });
  };
  // The kit outlasts every editor, and would keep this one through the effect that reads it.
  signal.addEventListener("abort", () => stop());
  drawAndWatch();
}

function Pins({ editor }: { editor: Editor }): VNode | null {
  const { viewport, doc, problem } = editor;
  if (doc.dragging.value || (isBeingDrawn(editor) && doc.curves.value.length > 0)) return null;
  const { width, height } = viewport.size.value;
  const age = editor.preview.current.value ? "" : "outdated";
  return (
    <>
      {problemsOf(editor).map(({ pixel, severity, message }, i) => {
        const at = pixel && viewport.toScreen(pixel);
        if (!at || at.x < 0 || at.y < 0 || at.x > width || at.y > height) return null;
        const side = `${at.x > width / 2 ? "leftwards" : ""} ${at.y > height / 2 ? "upwards" : ""}`;
        return (
          <div key={i} class={`editor-pin ${side} ${age}`} style={{ left: `${at.x}px`, top: `${at.y}px` }}>
            <button
              type="button"
              class={`pin ${severity}`}
              data-testid="pin"
              aria-label={words.report.problem(i + 1)}
              aria-expanded={problem.value === i}
              onPointerDown={(event) => editor.gestures.takeIfDragged(event)}
              onClick={() => {
                problem.value = problem.value === i ? null : i;
              }}
            >
              {i + 1}
            </button>
            {problem.value === i && <p class="plate">{message}</p>}
          </div>
        );
      })}
    </>
  );
}

export function TrackMap({ editor }: { editor: Editor }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const map = canvas.current;
    const pen = map?.getContext("2d", { alpha: false });
    if (!map || !pen) return;
    const shown = new AbortController();
    let windowSize = "";
    const measure = (): void => {
      const now = `${innerWidth} ${innerHeight}`;
      editor.viewport.place(map.getBoundingClientRect(), now !== windowSize && !editor.gestures.busy);
      windowSize = now;
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(map);
    editor.gestures.listen(map, shown.signal);
    keepDrawn(() => drawMap(editor, pen), shown.signal);
    map.focus({ preventScroll: true });
    return () => {
      observer.disconnect();
      shown.abort();
    };
  }, [editor]);
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrows and letters for itself. */}
      <canvas
        ref={canvas}
        class="editor-map"
        role="application"
        tabIndex={0}
        aria-label={words.map}
        aria-describedby="editor-hint"
      />
      <Pins editor={editor} />
    </>
  );
}
