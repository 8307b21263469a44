// Laying the path of a thing that moves, and reshaping it by its stops.

import type { Point, Refusal, TrafficKind, TrafficPlan } from "../../engine/exports.ts";
import type { EditorState } from "../editor-state.ts";
import { distance, minus, plus, squared, times, towards } from "../geometry.ts";
import type { Drag, Touch } from "../map/gestures.ts";
import type { Selected } from "../open-document.ts";
import type { Grip } from "./grip.ts";

export type SelectedStop = Selected & { kind: "traffic" };

/** The path that a click without a drag lays across the road. */
const FIRST_METRES = { travelling: 40, standing: 10 };

/** The others stand in one place, from their first stop to their last. */
export const travels = (kind: TrafficKind): boolean => !["blast", "shutter", "doors"].includes(kind);

export const withStop = (plan: TrafficPlan, stop: number, at: Point): TrafficPlan => ({
  ...plan,
  points: plan.points.with(stop, at),
});

/** A path keeps two stops, so taking one of the last two away removes it. */
export const withoutStop = (plan: TrafficPlan, stop: number): TrafficPlan => ({
  ...plan,
  points: plan.points.toSpliced(stop, 1),
});

/** `plan` becomes that one of the traffic at once, and its stop then follows the pointer. */
function dragStop({ doc }: EditorState, index: number, plan: TrafficPlan, stop: number, from: Touch): Drag {
  const neighbour = plan.points[stop === 0 ? 1 : stop - 1] ?? from;
  const set = (changed: TrafficPlan): Refusal | null => {
    doc.selection.value = { kind: "traffic", index, stop };
    return doc.document.setTraffic(index, changed);
  };
  return doc.drag(
    () => set(plan),
    (_, to) => set(withStop(plan, stop, to.shift ? squared(neighbour, to) : to)),
  );
}

/** A drag lays a path from the press to the release. `across` is the way that a click lays one. */
export function layTraffic(editor: EditorState, from: Touch, across: number): Drag {
  const { doc, toolbox } = editor;
  const kind = toolbox.traffic.value;
  const index = doc.traffic.value.length;
  const half = towards(across, doc.pixels(FIRST_METRES[travels(kind) ? "travelling" : "standing"] / 2));
  const lay = (points: Point[]): Refusal | null => {
    doc.selection.value = { kind: "traffic", index, stop: 1 };
    return doc.document.setTraffic(index, { kind, points, speed: 0, every: 0, after: 0 });
  };
  return doc.drag(
    () => lay([minus(from, half), plus(from, half)]),
    (_, to) => distance(from, to) > from.reach && lay([from, to.shift ? squared(from, to) : to]),
  );
}

/** Every stop, and on the selected path a grip between each two that adds another. */
export function trafficGrips(editor: EditorState): Grip[] {
  const { doc } = editor;
  const selected = doc.selected.value;
  return doc.traffic.value.flatMap((plan, index) =>
    plan.points.flatMap((at, stop): Grip[] => {
      const take = (from: Touch): Drag =>
        from.erasing || from.alt
          ? { end: () => doc.edit((document) => document.setTraffic(index, withoutStop(plan, stop))) }
          : dragStop(editor, index, plan, stop, from);
      const grip: Grip = { ...at, look: "point", of: { kind: "traffic", index, stop }, take };
      const next = plan.points[stop + 1];
      if (!next || !travels(plan.kind) || selected?.kind !== "traffic" || selected.index !== index) return [grip];
      const middle = times(plus(at, next), 0.5);
      const bent = { ...plan, points: plan.points.toSpliced(stop + 1, 0, middle) };
      const bend = (from: Touch): Drag => dragStop(editor, index, bent, stop + 1, from);
      return [grip, { ...middle, look: "bend", of: { kind: "traffic", index, stop: -1 }, take: bend }];
    }),
  );
}
