// What can be taken hold of on the map, and what dragging it does.

import type { Point } from "../../engine/exports.ts";
import {
  type CurvePoint,
  EDITOR_LIMITS,
  type Over,
  PAINTS,
  type Refusal,
  type Thing,
  type ThingKind,
  type TrackDocument,
} from "../../engine/exports.ts";
import type { EditorState } from "../editor-state.ts";
import { clamp, degreesOf, distance, dot, minus, nearest, plus, squared, times, towards } from "../geometry.ts";
import type { Drag, Touch } from "../map/gestures.ts";
import type { Selected, Selection } from "../open-document.ts";
import type { Grip } from "./grip.ts";
import { trafficGrips } from "./traffic-tool.ts";

/** On the screen, so that grips never lie on one another. */
const LEAST_ARM_PX = 26;
const NEXT_OVER: Record<Over, Over> = { flat: "first", first: "second", second: "flat" };
const ALONG_THE_ROAD: ThingKind[] = ["start", "ramp", "boost"];
const NEAR_ROAD_METRES = 8;
const SMALL_METRES = 2;
const USUAL_ROAD_METRES = 10;

export const canTurn = ({ kind }: Pick<Thing, "kind">): boolean => kind !== "fork" && kind !== "waypoint";

/** The nearest point of the road's middle, and the way of the lap there. */
export function roadNear({ doc, preview }: EditorState, at: Point): (Point & { degrees: number; gap: number }) | null {
  const hit = doc.document.nearestOnCurve(at);
  let found = hit && { x: hit.x, y: hit.y, degrees: hit.degrees, gap: hit.distance };
  if (hit && hit.distance <= doc.pixels(hit.metres / 2)) return found;
  for (const path of preview.paths.value) {
    const i = nearest(path, at, found?.gap);
    const [point, before, after] = [path[i], path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    if (point && before && after)
      found = { ...point, degrees: degreesOf(minus(after, before)), gap: distance(point, at) };
  }
  return found;
}

/** The way of the road that a point is on or beside. */
export function roadDegrees(editor: EditorState, at: Point): number | null {
  const road = roadNear(editor, at);
  return road && road.gap < editor.doc.pixels(NEAR_ROAD_METRES) ? road.degrees : null;
}

export const degreesOfThing = (editor: EditorState, thing: Thing): number =>
  thing.degrees ?? roadDegrees(editor, thing) ?? 0;

/** A start that is off the road would leave no track at all, so it keeps to the nearest. */
export function placeFor(editor: EditorState, kind: ThingKind, wanted: Point): Point {
  const at = editor.onPage(wanted);
  if (kind !== "start") return at;
  const { doc } = editor;
  const road = roadNear(editor, at);
  const paint = PAINTS[doc.document.paints()[Math.floor(at.y) * doc.size.value.width + Math.floor(at.x)] ?? 0];
  return road && (paint === "wall" || road.gap < doc.pixels(NEAR_ROAD_METRES)) ? { x: road.x, y: road.y } : at;
}

/** What lies along the road goes on doing so as it is moved, forwards or backwards as it was. */
export function dragThing(editor: EditorState, thing: Thing, from: Touch): Drag {
  const road = ALONG_THE_ROAD.includes(thing.kind) ? roadDegrees(editor, thing) : null;
  const agreement = road === null ? 0 : dot(towards(road), towards(thing.degrees ?? road));
  let { id } = thing;
  const select = (document: TrackDocument): void => {
    id ||= Number(document.addThing(thing.kind, thing, thing.degrees));
    editor.doc.selection.value = { kind: "thing", id };
  };
  return editor.doc.drag(select, (document, to) => {
    const at = placeFor(editor, thing.kind, plus(thing, minus(to.shift ? squared(from, to) : to, from)));
    const degrees = Math.abs(agreement) > 0.97 ? roadDegrees(editor, at) : null;
    document.moveThing(id, at);
    if (degrees !== null) document.turnThing(id, agreement > 0 ? degrees : (degrees + 180) % 360);
  });
}

export function turnTowards(document: TrackDocument, id: number, centre: Point, to: Touch): void {
  document.turnThing(id, degreesOf(minus(to.shift ? squared(centre, to) : to, centre)));
}

/** Far enough inside the page for a road of that width to have a wall beside it. */
export function roomFor(editor: EditorState, at: Point, metres: number): Point {
  return editor.onPage(at, editor.doc.pixels(metres / 2 + 1));
}

/** Moves a point with the pointer. With Shift, the way from the point before is a multiple of 15 degrees. */
export function followWithPoint(
  editor: EditorState,
  curve: number,
  index: number,
  wanted: Point,
  shift: boolean,
): Refusal | null {
  const points = editor.doc.curves.value[curve]?.points ?? [];
  const before = points.at(index - 1);
  const at = shift && before && points.length > 1 ? squared(before, wanted) : wanted;
  return editor.doc.document.movePoint(curve, index, roomFor(editor, at, points[index]?.metres ?? 0));
}

function pointGrip(editor: EditorState, curve: number, index: number, point: CurvePoint): Grip {
  const { doc } = editor;
  const of: Selection = { kind: "point", curve, index };
  const take = (from: Touch, twice: boolean): Drag => {
    const { closed, points } = doc.curves.value[curve] ?? { closed: true, points: [] };
    const last = points.length - 1;
    let moved = false;
    const select = (): void => {
      doc.selection.value = of;
    };
    const follow = (_: TrackDocument, to: Touch): Refusal | null => {
      moved = true;
      return followWithPoint(editor, curve, index, plus(point, minus(to, from)), to.shift);
    };
    const letGo = (document: TrackDocument): Refusal | null => {
      const [first, now] = [points[0], doc.curves.value[curve]?.points[index]];
      if (!moved && (from.erasing || from.alt || (twice && closed))) {
        doc.selection.value = null;
        return document.removePoint(curve, index);
      }
      if (!moved && index === last && editor.extending.value === curve) editor.extending.value = null;
      const joined = moved && index === last && last >= 3 && first && now && distance(first, now) < from.reach;
      if (closed || curve > 0 || !(joined || (!moved && index === 0 && last >= 2))) return null;
      if (joined) document.removePoint(curve, last);
      doc.selection.value = null;
      return document.setClosed(curve, true);
    };
    return doc.drag(select, follow, letGo);
  };
  return { x: point.x, y: point.y, look: "point", of, take };
}

function gripsOfPoint(editor: EditorState, of: Selected & { kind: "point" }): Grip[] {
  const { doc, viewport } = editor;
  const { curve, index, at } = of;
  const leastArm = LEAST_ARM_PX / viewport.view.value.zoom;
  const degrees = degreesOf(at.handle);
  const arm = Math.hypot(at.handle.x, at.handle.y);
  const across = towards(degrees + 90);
  return [1, -1].flatMap((side): Grip[] => [
    {
      ...plus(at, towards(degrees, side * Math.max(arm, leastArm))),
      look: "handle",
      of,
      take: (_, twice) =>
        doc.drag(twice ? (document) => document.setHandle(curve, index, null) : null, (document, to) =>
          document.setHandle(curve, index, times(minus(to.shift ? squared(at, to) : to, at), side)),
        ),
    },
    {
      ...plus(at, times(across, side * Math.max(doc.pixels(at.metres / 2), leastArm))),
      look: "width",
      of,
      take: (from) =>
        doc.drag(null, (document, to) => {
          const metres = at.metres + (2 * side * dot(minus(to, from), across)) / doc.pixels(1);
          const allowed = clamp(metres, EDITOR_LIMITS.leastRoadMetres, EDITOR_LIMITS.mostRoadMetres);
          return document.setWidth(curve, to.shift ? -1 : index, allowed);
        }),
    },
  ]);
}

function turnGrip(editor: EditorState, of: Selected & { kind: "thing" }): Grip {
  const { doc, viewport } = editor;
  const arm = doc.pixels(of.at.lengthMetres / 2) + (1.4 * LEAST_ARM_PX) / viewport.view.value.zoom;
  return {
    ...plus(of.at, towards(degreesOfThing(editor, of.at), arm)),
    look: "turn",
    of,
    take: () => doc.drag(null, (document, to) => turnTowards(document, of.id, of.at, to)),
  };
}

/** The topmost first. The tools that paint have none. */
export function gripsOf(editor: EditorState): Grip[] {
  const { doc } = editor;
  const tool = editor.toolbox.tool.value;
  const selected = doc.selected.value;
  const grips: Grip[] = tool === "traffic" || tool === "move" ? trafficGrips(editor) : [];
  if (tool !== "road" && tool !== "move" && tool !== "place") return grips;
  // A small thing's handle would lie just where the next of a row is to go.
  const inTheWay = selected?.kind === "thing" && tool === "place" && selected.at.widthMetres <= SMALL_METRES;
  if (selected?.kind === "thing" && canTurn(selected.at) && !inTheWay) grips.push(turnGrip(editor, selected));
  if (selected?.kind === "point" && !isBeingDrawn(editor)) grips.push(...gripsOfPoint(editor, selected));
  if (tool !== "place") {
    doc.curves.value.forEach(({ points }, curve) => {
      // A side road may begin or end on one of the lap's points.
      if ((curveInHand(editor) || curve) !== curve) return;
      grips.push(...points.map((point, index) => pointGrip(editor, curve, index, point)));
    });
  }
  if (isBeingDrawn(editor)) return grips;
  for (const [index, { x, y, over }] of tool === "place" ? [] : doc.crossings.value.entries()) {
    const of: Selection = { kind: "crossing", index };
    const change = (): void => {
      doc.selection.value = of;
      doc.edit((document) => document.setCrossing(index, NEXT_OVER[over]));
    };
    grips.unshift({ x, y, look: "crossing", of, take: () => ({ end: (moved) => !moved && change() }) });
  }
  const start = startOf(editor);
  if (start) {
    const take = (touch: Touch): Drag => dragThing(editor, start, touch);
    grips.push({ ...besideStart(editor, start), look: "start", of: { kind: "thing", id: start.id }, take });
  }
  return grips;
}

/** A start that was painted, or found by the game, is no thing of the document's until it is moved. Its id is 0. */
export function startOf({ doc, preview }: EditorState): Thing | undefined {
  const [line, next] = preview.paths.value[0] ?? [];
  const placed = doc.things.value.find(({ kind }) => kind === "start");
  if (placed || !line || !next) return placed;
  const size = { lengthMetres: 1, widthMetres: USUAL_ROAD_METRES };
  return { ...line, ...size, id: 0, kind: "start", degrees: degreesOf(minus(next, line)), automatic: true };
}

/** Its flag stands beside the road, where no point of the curve can lie on it. */
function besideStart(editor: EditorState, start: Thing): Point {
  const aside = editor.doc.pixels(start.widthMetres / 2) + 18 / editor.viewport.view.value.zoom;
  return plus(start, towards((start.degrees ?? 0) - 90, aside));
}

export function gripAt(editor: EditorState, touch: Touch): Grip | undefined {
  const grips = gripsOf(editor);
  return grips[nearest(grips, touch, touch.reach)];
}

/** The curve that the road tool would add a point to: a side road that has been begun, or a lap that is still open. */
export function curveInHand({ toolbox, doc, extending }: EditorState): number | null {
  if (toolbox.tool.value !== "road") return null;
  if (extending.value !== null) return Math.min(extending.value, doc.curves.value.length);
  return doc.curves.value[0]?.closed ? null : 0;
}

export const isBeingDrawn = (editor: EditorState): boolean => curveInHand(editor) !== null;
