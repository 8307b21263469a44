// All that is drawn over the track while it is edited: the racing line, curves, things, grips and the cursor.

import type { Point } from "../../engine/exports.ts";
import { GROUND_COLOURS, PAINT_COLOURS, PAINTS, type Paint, type Thing } from "../../engine/exports.ts";
import { BLUE, CHALK, css, ORANGE, YELLOW } from "../colours.ts";
import type { Editor } from "../editor.ts";
import { clamp, degreesOf, minus, nearest, plus, times, towards } from "../geometry.ts";
import { placeOf } from "../preview/live-preview.ts";
import { words } from "../text.ts";
import type { Grip } from "../tools/grip.ts";
import { curveInHand, degreesOfThing, gripsOf, placeFor, roadDegrees, startOf } from "../tools/handles.ts";
import { nextPoint, pointsOf, roadUnder } from "../tools/road-tool.ts";
import { sameSelection } from "../tools/selection.ts";
import { firstDegrees, thingUnder } from "../tools/tools.ts";
import type { Marker } from "./marks.ts";

/** A smaller thing could not be seen, or taken hold of. */
const LEAST_THING_PX = 17;
const SPEED_COLOURS = ["#ff5a4d", "#ff8a3d", "#ffc933", "#b5e05a", "#2fd0a0"];
const VEIL_ALPHA = 0xb0;
const SLOWEST_MPS = 9;
const FASTEST_MPS = 21;

function paintColour(paint: Paint): string {
  return css(PAINT_COLOURS[PAINTS.indexOf(paint)] ?? 0);
}

/** Red where bots are slowest, and green where they are flat out. */
function drawRacingLine({ preview, toolbox, doc }: Editor, marker: Marker): void {
  const line = preview.bots.report.value?.line;
  if (!line || !toolbox.showsLine.value || !preview.current.value || doc.dragging.value) return;
  const band = (speed: number): number =>
    Math.round((SPEED_COLOURS.length - 1) * clamp((speed - SLOWEST_MPS) / (FASTEST_MPS - SLOWEST_MPS), 0, 1));
  let from = 0;
  line.forEach(({ speed }, i) => {
    const next = line[i + 1];
    if (next && band(next.speed) === band(speed)) return;
    marker
      .trace([...line.slice(from, i + 1), next ?? (line[0] as Point)])
      .stroke(SPEED_COLOURS[band(speed)] ?? "", 2.5);
    from = i + 1;
  });
}

/** Until the look has caught up, a curve's road is drawn plain. While it is dragged, the old look fades behind it. */
function drawReshapedRoad(editor: Editor, marker: Marker): void {
  const { doc, preview, viewport } = editor;
  if (!preview.reshaped.value || preview.current.value) return;
  if (doc.dragging.value) {
    marker.pen.fillStyle = css((GROUND_COLOURS[doc.settings.value.theme] & ~0xff) | VEIL_ALPHA);
    marker.pen.fillRect(0, 0, viewport.size.value.width, viewport.size.value.height);
  }
  const roads = doc.centreLines.value.map((centreLine, curve) => {
    const points = pointsOf(centreLine);
    return doc.curves.value[curve]?.closed ? [...points, ...points.slice(0, 1)] : points;
  });
  for (const road of roads) marker.band(road, CHALK, 2);
  for (const road of roads) marker.band(road, paintColour("road"), 0);
}

function drawCurves({ doc, toolbox }: Editor, marker: Marker): void {
  if (toolbox.tool.value !== "road" && toolbox.tool.value !== "move") return;
  doc.centreLines.value.forEach((centreLine, curve) => {
    marker.trace(pointsOf(centreLine), doc.curves.value[curve]?.closed).stroke(`${CHALK}b0`, 1.25);
  });
}

function drawThing(editor: Editor, marker: Marker, thing: Pick<Thing, "kind" | "x" | "y">, degrees: number): void {
  const { kind } = thing;
  const sprite = editor.preview.sprites.value[kind];
  if (sprite) {
    const size = Math.max(LEAST_THING_PX, sprite.metres * marker.pixelsPerMetre);
    marker.at(thing, degrees, (pen) => pen.drawImage(sprite.bitmap, -size / 2, -size / 2, size, size));
  } else if (kind === "fork") marker.sign(thing, "Y", BLUE);
  else if (kind === "waypoint") {
    const waypoints = editor.doc.things.value.filter((each) => each.kind === kind);
    marker.sign(thing, String(waypoints.indexOf(thing as Thing) + 1 || waypoints.length + 1), BLUE);
  } else {
    marker.arrow(
      thing,
      degrees,
      kind === "ramp" || kind === "boost" ? paintColour(kind) : kind === "start" ? CHALK : BLUE,
    );
  }
}

function outlineThing(editor: Editor, marker: Marker, thing: Thing, colour: string): void {
  const side = (metres: number): number => Math.max(LEAST_THING_PX, metres * marker.pixelsPerMetre) + 6;
  const [length, width] = [side(thing.lengthMetres), side(thing.widthMetres)];
  marker.at(thing, degreesOfThing(editor, thing), (pen) => {
    pen.roundRect(-length / 2, -width / 2, length, width, 4);
    marker.cased(colour);
  });
}

/** The look has most of them already. These are the ones that it lacks, or has too small to see. */
function drawThings(editor: Editor, marker: Marker): void {
  const { doc, preview, toolbox } = editor;
  const handled = ["move", "place", "road"].includes(toolbox.tool.value);
  for (const thing of doc.things.value) {
    const sprite = preview.sprites.value[thing.kind];
    const tiny = sprite && sprite.metres * marker.pixelsPerMetre < LEAST_THING_PX;
    const unseen = ["belt", "fork", "flyover", "waypoint"].includes(thing.kind);
    if (tiny || (unseen && handled) || (sprite && !preview.shownThings.value.has(placeOf(thing))))
      drawThing(editor, marker, thing, degreesOfThing(editor, thing));
  }
  const selected = doc.selected.value;
  if (selected?.kind === "thing") outlineThing(editor, marker, selected.at, YELLOW);
}

/** The path of each thing that moves, with an arrow for the way that it goes. */
function drawTraffic({ doc, toolbox }: Editor, marker: Marker): void {
  const selected = doc.selected.value;
  if (toolbox.tool.value !== "traffic" && toolbox.tool.value !== "move") return;
  doc.traffic.value.forEach(({ points }, index) => {
    const colour = selected?.kind === "traffic" && selected.index === index ? YELLOW : ORANGE;
    const [first, second] = points as [Point, Point];
    marker.trace(points).cased(colour, 2, [8, 6]);
    marker.arrow(plus(first, times(minus(second, first), 0.25)), degreesOf(minus(second, first)), colour);
  });
}

function drawGrips(editor: Editor, marker: Marker, grips: Grip[], hovered: Grip | undefined): void {
  const { doc } = editor;
  const selected = doc.selected.value;
  const start = startOf(editor);
  for (const grip of grips) {
    if (selected && ["handle", "width", "turn"].includes(grip.look))
      marker.trace([selected.at, grip]).cased(YELLOW, 1.25, grip.look === "width" ? [2, 5] : []);
  }
  for (const grip of grips.toReversed()) {
    const lit = sameSelection(grip.of, selected);
    const crossing = grip.of.kind === "crossing" && doc.crossings.value[grip.of.index];
    const arm = selected && grip.look !== "point" ? degreesOf(minus(grip, selected.at)) : 0;
    const degrees = grip.look === "start" ? (start?.degrees ?? 0) : arm + (grip.look === "width" ? 90 : 0);
    if (crossing) marker.crossing(crossing, lit, grip === hovered);
    else marker.grip(grip, lit, grip === hovered, degrees);
  }
  if (hovered?.look === "width" && selected?.kind === "point") marker.label(hovered, words.metres(selected.at.metres));
}

function drawRoadAhead(editor: Editor, marker: Marker, hovered: Grip | undefined): void {
  const { cursor, doc, toolbox, scribble } = editor;
  const curve = curveInHand(editor);
  const width = toolbox.roadMetres.value * marker.pixelsPerMetre;
  const road = paintColour("road");
  const { points = [] } = doc.curves.value[curve ?? -1] ?? {};
  const [first, last] = [points[0], points.at(-1)];
  const at = cursor.value;
  if (scribble.value.length > 0) {
    marker
      .trace(last ? [last, ...scribble.value] : scribble.value)
      .stroke(road, width)
      .stroke(YELLOW, 2, [8, 10]);
  } else if (at && curve !== null && !doc.dragging.value) {
    const closing = curve === 0 && points.length > 2 && hovered && hovered.x === first?.x && hovered.y === first.y;
    const next = closing ? hovered : nextPoint(editor, curve, at);
    if (last && (closing || !hovered))
      marker
        .trace([last, next])
        .stroke(`${road.slice(0, 7)}70`, width)
        .stroke(YELLOW, 2, [8, 10]);
    if (!hovered) marker.brush(next, toolbox.roadMetres.value, road);
  }
  if (curve !== 0 || !first || points.length < 3) return;
  marker.at(first, 0, (pen) => {
    pen.arc(0, 0, 15, 0, 2 * Math.PI);
    marker.cased(YELLOW, 2.5);
  });
  marker.label(plus(first, towards(270, 4 / editor.viewport.view.value.zoom)), words.closeHere);
}

/** Returns the name of the mouse's own cursor. */
function drawCursor(editor: Editor, marker: Marker, hovered: Grip | undefined): string {
  const { cursor, doc, gestures, toolbox } = editor;
  const at = cursor.value;
  const tool = toolbox.tool.value;
  if (gestures.grabbing.value) return "grab";
  if (!at) return "default";
  if (tool === "fill") return "crosshair";
  if (tool === "brush" || tool === "line" || tool === "eraser") {
    marker.brush(at, toolbox.habit.metres, tool === "eraser" ? CHALK : paintColour(toolbox.paint.value));
    return "none";
  }
  if (doc.dragging.value) return "grabbing";
  if (hovered) return hovered.look === "crossing" ? "pointer" : "move";
  const thing = thingUnder(editor, at);
  if (thing) {
    outlineThing(editor, marker, thing, CHALK);
    return "move";
  }
  if (tool === "place") {
    const kind = toolbox.thing.value;
    marker.pen.globalAlpha = 0.75;
    drawThing(
      editor,
      marker,
      { ...placeFor(editor, kind, at), kind },
      firstDegrees(editor, kind, at) ?? roadDegrees(editor, at) ?? 0,
    );
    marker.pen.globalAlpha = 1;
    return "crosshair";
  }
  if (tool === "traffic" || curveInHand(editor) !== null) return "crosshair";
  const road = tool === "road" && roadUnder(editor, at);
  if (road) marker.sign(road, "+", CHALK);
  return road ? "pointer" : "grab";
}

/** Returns the name of the mouse's own cursor. */
export function drawOverlay(editor: Editor, marker: Marker): string {
  const at = editor.cursor.value;
  const grips = gripsOf(editor);
  const hovered = at ? grips[nearest(grips, at, at.reach)] : undefined;
  drawRacingLine(editor, marker);
  drawReshapedRoad(editor, marker);
  drawCurves(editor, marker);
  drawThings(editor, marker);
  drawTraffic(editor, marker);
  drawRoadAhead(editor, marker, hovered);
  drawGrips(editor, marker, grips, hovered);
  return drawCursor(editor, marker, hovered);
}
