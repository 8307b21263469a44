// What a press on the map does with each tool.

import { LANDMARKS, type Thing, type ThingKind, type TrackDocument } from "../../engine/exports.ts";
import type { EditorState } from "../editor-state.ts";
import { distance, squared } from "../geometry.ts";
import type { Drag, Touch } from "../map/gestures.ts";
import { canTurn, curveInHand, dragThing, gripAt, placeFor, roadDegrees, turnTowards } from "./handles.ts";
import { extend, insertAndDrag, roadUnder } from "./road-tool.ts";
import { layTraffic } from "./traffic-tool.ts";

const NEEDS_AIM: ThingKind[] = ["start", "ramp", "boost", "belt", "flyover"];

/** The way that a new thing faces. Null leaves it to lie along the road, wherever that goes. */
export function firstDegrees(editor: EditorState, kind: ThingKind, at: Touch): number | null {
  if (NEEDS_AIM.includes(kind)) return roadDegrees(editor, placeFor(editor, kind, at));
  return LANDMARKS.some((landmark) => landmark === kind) ? 0 : null;
}

/** The place tool takes hold of a thing by its middle only, so that there is room to put a cone under a wing. */
export function thingUnder(editor: EditorState, touch: Touch): Thing | undefined {
  const { doc, toolbox } = editor;
  if (toolbox.tool.value !== "move" && toolbox.tool.value !== "place") return undefined;
  const id = doc.document.thingAt(touch, touch.reach);
  const thing = doc.things.value.find((each) => each.id === id);
  const held =
    toolbox.tool.value === "move" || (thing && distance(thing, touch) < Math.max(touch.reach, doc.pixels(2)));
  return held ? thing : undefined;
}

/** Dragging on from the press aims it. */
function place(editor: EditorState, from: Touch): Drag {
  const { doc } = editor;
  const kind = editor.toolbox.thing.value;
  const at = placeFor(editor, kind, from);
  let id = 0;
  const add = (document: TrackDocument): ReturnType<TrackDocument["addThing"]> => {
    const added = document.addThing(kind, at, firstDegrees(editor, kind, from));
    id = typeof added === "number" ? added : 0;
    doc.selection.value = { kind: "thing", id };
    return added;
  };
  return doc.drag(add, (document, to) => {
    if (canTurn({ kind }) && distance(from, to) > from.reach) turnTowards(document, id, at, to);
  });
}

function paint(editor: EditorState, from: Touch): Drag {
  const { doc, toolbox, viewport } = editor;
  const brush = toolbox.brush(viewport.view.value.zoom, from.erasing);
  if (toolbox.tool.value === "fill") {
    return { end: () => doc.edit((document) => document.fill({ ...brush, on: "all" }, from)) };
  }
  if (toolbox.tool.value !== "line" && !from.shift) return doc.stroke((document) => document.beginStroke(brush, from));
  return doc.drag(
    (document) => document.line(brush, from, from),
    (document, to) => {
      document.cancel();
      document.begin();
      document.line(brush, from, to.shift ? squared(from, to) : to);
    },
  );
}

/** Null leaves the press to pan the map. */
export function press(editor: EditorState, touch: Touch, twice: boolean): Drag | null {
  const { doc } = editor;
  const tool = editor.toolbox.tool.value;
  editor.drawerOpen.value = false;
  editor.problem.value = null;
  if (tool !== "move" && tool !== "road" && tool !== "place" && tool !== "traffic") return paint(editor, touch);

  const grip = gripAt(editor, touch);
  if (grip) return grip.take(touch, twice);
  const thing = thingUnder(editor, touch);
  if (thing && (touch.erasing || touch.alt))
    return { end: () => doc.edit((document) => document.removeThing(thing.id)) };
  if (thing) return dragThing(editor, thing, touch);
  if (touch.erasing) return null;
  if (tool === "traffic") return layTraffic(editor, touch, (roadDegrees(editor, touch) ?? 0) + 90);
  if (tool === "place") return place(editor, touch);
  const curve = curveInHand(editor);
  if (curve !== null) return extend(editor, curve, touch);
  const road = tool === "road" && roadUnder(editor, touch);
  if (road) return insertAndDrag(editor, road, touch);
  doc.selection.value = null;
  return null;
}
