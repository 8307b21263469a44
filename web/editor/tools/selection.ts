// What keys and buttons do to the selection.

import type { Point } from "../../engine/exports.ts";
import { EDITOR_LIMITS } from "../../engine/exports.ts";
import type { EditorState } from "../editor-state.ts";
import { clamp, plus, times, wrapDegrees } from "../geometry.ts";
import type { Selection } from "../open-document.ts";
import { canTurn, degreesOfThing, placeFor, roomFor, startOf } from "./handles.ts";
import { LEAST_BRUSH_METRES } from "./toolbox.ts";
import { withoutStop, withStop } from "./traffic-tool.ts";

const PAN_PX = 40;
const NUDGE_METRES = 0.2;
const COPY_APART_METRES = 1;

const seriesOf = (what: string, { doc }: EditorState): string => `${what} ${JSON.stringify(doc.selection.value)}`;

/** Moves the selection that many small steps, or else the map. */
export function nudge(editor: EditorState, steps: Point): void {
  const { doc, viewport } = editor;
  const selected = doc.selected.value;
  if (!selected || selected.kind === "crossing") {
    viewport.pan(times(steps, -PAN_PX));
    return;
  }
  const to = plus(selected.at, times(steps, Math.max(1, Math.round(doc.pixels(NUDGE_METRES)))));
  doc.edit(
    (document) => {
      if (selected.kind === "thing") return document.moveThing(selected.id, editor.onPage(to));
      if (selected.kind === "traffic")
        return document.setTraffic(selected.index, withStop(selected.plan, selected.stop, to));
      return document.movePoint(selected.curve, selected.index, roomFor(editor, to, selected.at.metres));
    },
    seriesOf("nudge", editor),
  );
}

export function turnTo(editor: EditorState, degrees: number | null): void {
  const selected = editor.doc.selected.value;
  if (selected?.kind !== "thing" || !canTurn(selected.at)) return;
  const wrapped = degrees === null ? null : wrapDegrees(degrees);
  editor.doc.edit((document) => document.turnThing(selected.id, wrapped), seriesOf("turn", editor));
}

export function turnBy(editor: EditorState, degrees: number): void {
  const selected = editor.doc.selected.value;
  if (selected?.kind === "thing") turnTo(editor, degreesOfThing(editor, selected.at) + degrees);
}

/** Of the selected point, or else of the whole lap and of the road to be drawn. */
export function setRoadWidth(editor: EditorState, wanted: number): void {
  const { doc, toolbox } = editor;
  const selected = doc.selected.value;
  const metres = clamp(wanted, EDITOR_LIMITS.leastRoadMetres, EDITOR_LIMITS.mostRoadMetres);
  const series = seriesOf("width", editor);
  if (selected?.kind === "point") {
    doc.edit((document) => document.setWidth(selected.curve, selected.index, metres), series);
    if (!doc.curves.value[selected.curve]?.closed) toolbox.roadMetres.value = metres;
    return;
  }
  toolbox.roadMetres.value = metres;
  if (editor.extending.value === null) doc.edit((document) => document.setWidth(0, -1, metres), series);
}

/** What `setRoadWidth` would replace. */
export function roadWidth({ doc, toolbox, extending }: EditorState): number {
  const selected = doc.selected.value;
  if (selected?.kind === "point") return selected.at.metres;
  const widths = extending.value === null ? (doc.curves.value[0]?.points.map(({ metres }) => metres) ?? []) : [];
  return widths.sort((a, b) => a - b)[widths.length >> 1] ?? toolbox.roadMetres.value;
}

/** The brush, or the road. */
export function widenBy(editor: EditorState, steps: number): void {
  const { doc, toolbox } = editor;
  if (toolbox.tool.value === "road" || doc.selected.value?.kind === "point") {
    setRoadWidth(editor, roadWidth(editor) + steps / 2);
    return;
  }
  const { metres } = toolbox.habit;
  const wanted = metres + steps * (metres + steps / 2 > 4 ? 1 : 0.5);
  toolbox.changeHabit({ metres: clamp(wanted, LEAST_BRUSH_METRES, EDITOR_LIMITS.mostBrushMetres) });
}

export function removeSelected({ doc }: EditorState): void {
  const selected = doc.selected.value;
  if (!selected) return;
  doc.edit((document) => {
    if (selected.kind === "point") return document.removePoint(selected.curve, selected.index);
    if (selected.kind === "crossing") return document.setCrossing(selected.index, "flat");
    if (selected.kind === "traffic")
      return document.setTraffic(selected.index, withoutStop(selected.plan, selected.stop));
    return document.removeThing(selected.id);
  });
  // So that Backspace takes back one click after another.
  const open = selected.kind === "point" && doc.curves.value[selected.curve]?.closed === false;
  doc.selection.value = open ? { kind: "point", curve: selected.curve, index: Math.max(0, selected.index - 1) } : null;
}

export function duplicateSelected(editor: EditorState): void {
  const { doc } = editor;
  const selected = doc.selected.value;
  if (selected?.kind !== "thing" || selected.at.kind === "start") return;
  const { kind, degrees, lengthMetres, widthMetres } = selected.at;
  const aside = doc.pixels(Math.max(lengthMetres, widthMetres) + COPY_APART_METRES);
  doc.edit((document) => {
    const id = document.addThing(kind, placeFor(editor, kind, plus(selected.at, { x: aside, y: 0 })), degrees);
    if (typeof id !== "number") return id;
    document.sizeThing(id, lengthMetres, widthMetres);
    doc.selection.value = { kind: "thing", id };
    return null;
  });
}

/** Goes through every point, crossing, thing and stop in turn, and brings it into sight. */
export function selectNext(editor: EditorState, step: 1 | -1): void {
  const { doc, viewport } = editor;
  const all: Selection[] = [
    ...doc.curves.value.flatMap(({ points }, curve) =>
      points.map((_, index) => ({ kind: "point" as const, curve, index })),
    ),
    ...doc.crossings.value.map((_, index) => ({ kind: "crossing" as const, index })),
    ...doc.things.value.map(({ id }) => ({ kind: "thing" as const, id })),
    ...doc.traffic.value.flatMap(({ points }, index) =>
      points.map((_, stop) => ({ kind: "traffic" as const, index, stop })),
    ),
  ];
  const place = all.findIndex((each) => sameSelection(each, doc.selection.value));
  const tool = editor.toolbox.tool.value;
  if (tool !== "road" && tool !== "move") editor.choose("move");
  doc.selection.value = all.at((Math.max(place, step < 0 ? 0 : -1) + step) % all.length) ?? null;
  const at = doc.selected.value?.at;
  const { x, y, width, height } = viewport.sight;
  if (at && (at.x < x || at.y < y || at.x > x + width || at.y > y + height)) viewport.lookAt(at);
}

export function sameSelection(a: Selection, b: Selection | null): boolean {
  if (a.kind === "thing") return b?.kind === "thing" && a.id === b.id;
  if (a.kind === "traffic") return b?.kind === "traffic" && a.index === b.index && a.stop === b.stop;
  if (a.kind === "crossing") return b?.kind === "crossing" && a.index === b.index;
  return b?.kind === "point" && a.curve === b.curve && a.index === b.index;
}

/** The lap is driven the other way round. */
export function reverseLap(editor: EditorState): void {
  const { doc } = editor;
  const start = startOf(editor);
  const degrees = wrapDegrees((start?.degrees ?? 0) + 180);
  doc.edit((document) => {
    if (doc.curves.value[0]?.closed) return document.reverseCurve(0);
    return start?.id ? document.turnThing(start.id, degrees) : start && document.addThing("start", start, degrees);
  });
}
