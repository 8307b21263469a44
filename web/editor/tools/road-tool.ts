// The road tool: a curve is clicked point by point or scribbled, and a press on its road adds a point there.

import type { CurveHit, Point, Refusal, TrackDocument } from "../../engine/exports.ts";
import type { EditorState } from "../editor-state.ts";
import { distance, minus, plus, squared, towards } from "../geometry.ts";
import type { Drag, Touch } from "../map/gestures.ts";
import { curveInHand, followWithPoint, roomFor } from "./handles.ts";

/** A scribble whose ends are nearer than this share of its length was meant as a loop. */
const LOOP_GAP_SHARE = 0.25;
/** A shorter one, in road widths, is a click that slipped. */
const LEAST_SCRIBBLE_WIDTHS = 1;
const LEAST_LOOP_WIDTHS = 6;

/** Laps to begin from, for those who would rather not draw. Each is a point for a turn of 0 to 360, within -1 to 1. */
export const STARTERS = {
  oval: (turn: number): Point => ({ x: towards(turn).x, y: 0.62 * towards(turn).y }),
  eight: (turn: number): Point => ({ x: towards(turn).x, y: 0.7 * towards(2 * turn).y }),
  clover: (turn: number): Point => {
    const { x, y } = towards(turn, 0.76 + 0.24 * towards(3 * turn + 90).x);
    return { x: 1.08 * x, y: y + 0.08 };
  },
};

export function drawStarter(editor: EditorState, shape: keyof typeof STARTERS): void {
  const { doc, toolbox, viewport } = editor;
  const { x, y, width, height } = viewport.sight;
  const points = Array.from({ length: 121 }, (_, i) => {
    const unit = STARTERS[shape](3 * i);
    const [across, down] = width > height ? [unit.x, unit.y] : [-unit.y, unit.x];
    return roomFor(editor, { x: x + width * (0.5 + 0.4 * across), y: y + height * (0.5 + 0.4 * down) }, 20);
  });
  editor.choose("road");
  doc.edit((document) => document.fitCurve(0, points, toolbox.roadMetres.value, true));
}

/** The place on a curve's road that the pointer is over. */
export function roadUnder({ doc }: EditorState, touch: Touch): CurveHit | null {
  const hit = doc.document.nearestOnCurve(touch);
  return hit && hit.distance < Math.max(touch.reach, doc.pixels(hit.metres / 2)) ? hit : null;
}

/** Where a click would put the next point of that curve. A side road's ends hold to the middle of the lap. */
export function nextPoint(editor: EditorState, curve: number, touch: Touch): Point & { joins: boolean } {
  const last = editor.doc.curves.value[curve]?.points.at(-1);
  const lap = curve > 0 ? onLap(editor, touch) : null;
  const at =
    lap ?? roomFor(editor, touch.shift && last ? squared(last, touch) : touch, editor.toolbox.roadMetres.value);
  return { x: at.x, y: at.y, joins: lap !== null };
}

/** The curve in hand, unless it is a lap with too few points to close. */
export function curveToFinish(editor: EditorState): number | null {
  const curve = curveInHand(editor);
  return curve === 0 && (editor.doc.curves.value[0]?.points.length ?? 0) < 3 ? null : curve;
}

/** Closes the lap, or ends a side road. False if neither was being drawn. */
export function finishCurve(editor: EditorState): boolean {
  const curve = curveToFinish(editor);
  if (curve === null) return false;
  if (curve === 0) editor.doc.edit((document) => document.setClosed(0, true));
  editor.extending.value = null;
  editor.doc.selection.value = null;
  return true;
}

export function beginSideRoad(editor: EditorState): void {
  editor.choose("road");
  editor.extending.value = editor.doc.curves.value.length;
}

export function pointsOf(centreLine: Float32Array | undefined): (Point & { half: number })[] {
  return Array.from({ length: (centreLine?.length ?? 0) / 3 }, (_, i) => {
    const [x = 0, y = 0, half = 0] = centreLine?.subarray(3 * i, 3 * i + 3) ?? [];
    return { x, y, half };
  });
}

function onLap({ doc }: EditorState, at: Point): Point | null {
  const [nearest] = pointsOf(doc.centreLines.value[0])
    .filter((point) => distance(point, at) < point.half)
    .sort((a, b) => distance(a, at) - distance(b, at));
  return nearest ?? null;
}

const lengthOf = (path: Point[]): number => path.reduce((sum, at, i) => sum + distance(at, path[i - 1] ?? at), 0);

function addPoint(editor: EditorState, curve: number, touch: Touch): void {
  const { doc, toolbox } = editor;
  const { joins, ...at } = nextPoint(editor, curve, touch);
  doc.edit((document) => document.addPoint(curve, at, toolbox.roadMetres.value));
  const count = doc.curves.value[curve]?.points.length ?? 0;
  if (joins && count > 1) finishCurve(editor);
  else doc.selection.value = { kind: "point", curve, index: count - 1 };
}

/** A scribble carries on from what there is of the curve. */
function addScribble(editor: EditorState, curve: number, scribble: Point[]): void {
  const { doc, toolbox } = editor;
  const metres = toolbox.roadMetres.value;
  const path: Point[] = [...pointsOf(doc.centreLines.value[curve]), ...scribble];
  const [first, last] = [path[0] as Point, path.at(-1) as Point];
  const length = lengthOf(path);
  const loop = distance(first, last) < LOOP_GAP_SHARE * length && length > doc.pixels(LEAST_LOOP_WIDTHS * metres);
  doc.edit((document) => document.fitCurve(curve, path, metres, curve === 0 && loop));
  editor.extending.value = null;
  doc.selection.value = null;
}

export function extend(editor: EditorState, curve: number, from: Touch): Drag {
  const { doc, toolbox, scribble } = editor;
  const inside = (at: Point): Point => roomFor(editor, at, toolbox.roadMetres.value);
  const wipe = (): void => {
    scribble.value = [];
  };
  return {
    move: (path) => {
      scribble.value = [...(scribble.value.length > 0 ? scribble.value : [inside(from)]), ...path.map(inside)];
    },
    end: () => {
      const drawn = scribble.value;
      if (lengthOf(drawn) > doc.pixels(LEAST_SCRIBBLE_WIDTHS * toolbox.roadMetres.value))
        addScribble(editor, curve, drawn);
      else addPoint(editor, curve, from);
      wipe();
    },
    cancel: wipe,
  };
}

/** The new point lies on the curve, so the road keeps its shape until the point is dragged. */
export function insertAndDrag(editor: EditorState, hit: CurveHit, from: Touch): Drag {
  const { doc } = editor;
  const index = hit.after + 1;
  let refused: Refusal | null = null;
  const insert = (document: TrackDocument): Refusal | null => {
    refused = document.insertPoint(hit.curve, hit.after, hit);
    if (!refused) doc.selection.value = { kind: "point", curve: hit.curve, index };
    return refused;
  };
  return doc.drag(insert, (_, to) =>
    refused ? null : followWithPoint(editor, hit.curve, index, plus(hit, minus(to, from)), to.shift),
  );
}
