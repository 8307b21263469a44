// Which key or button does what, how a clash is resolved, and the text in which a layout is kept.
// See docs/formats/storage.md.
import { ACTIONS, type Action } from "./devices.ts";

export type Scheme = "keyboard" | "left" | "right" | "pad";

/** A key is its KeyboardEvent.code. A pad's button is "b0" and so on, and half of an axis is "a0-" or "a0+". */
export type Control = string;
/** Each action has one control or two, and no control has two actions. The halves share none. */
export type Layout = Record<Action, Control[]>;
export type Bindings = Record<Scheme, Layout>;

export interface Slot {
  scheme: Scheme;
  action: Action;
  /** 0 or 1. */
  place: number;
}

const VERSION = 1;
const MOST_CONTROLS = 2;
/** Keys that the menus or the browser need, and a pad's Start and Home. */
const RESERVED = /^(Escape|Enter|Backspace|Tab|Unidentified|F\d+|(Control|Alt|Meta|OS)(Left|Right)|b9|b16)$/;

export const DEFAULT_BINDINGS: Bindings = {
  keyboard: {
    up: ["ArrowUp", "KeyW"],
    down: ["ArrowDown", "KeyS"],
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    boost: ["Space", "KeyB"],
    reset: ["KeyR"],
  },
  left: { up: ["KeyW"], down: ["KeyS"], left: ["KeyA"], right: ["KeyD"], boost: ["Space"], reset: ["KeyR"] },
  right: {
    up: ["ArrowUp"],
    down: ["ArrowDown"],
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    boost: ["Slash", "Numpad0"],
    reset: ["Period"],
  },
  pad: {
    up: ["b7", "b0"],
    down: ["b6", "b1"],
    left: ["a0-", "b14"],
    right: ["a0+", "b15"],
    boost: ["b2", "b5"],
    reset: ["b3"],
  },
};

export function actionOf(layout: Layout, control: Control): Action | undefined {
  return ACTIONS.find((action) => layout[action].includes(control));
}

export function canBind(scheme: Scheme, control: unknown): control is Control {
  const shape = scheme === "pad" ? /^(b\d{1,3}|a\d{1,3}[-+])$/ : /^[A-Z][A-Za-z0-9]{1,31}$/;
  return typeof control === "string" && shape.test(control) && !RESERVED.test(control);
}

/** Those that are in use together with it. */
export function sharing(scheme: Scheme): Scheme[] {
  return scheme === "left" || scheme === "right" ? ["left", "right"] : [scheme];
}

function clashes(...layouts: Layout[]): boolean {
  const controls = layouts.flatMap((layout) => Object.values(layout).flat());
  return new Set(controls).size < controls.length;
}

/** Where the control is, if it would clash with one of that scheme. */
export function slotOf(bindings: Bindings, near: Scheme, control: Control): Slot | undefined {
  for (const scheme of sharing(near)) {
    const action = actionOf(bindings[scheme], control);
    if (action) return { scheme, action, place: bindings[scheme][action].indexOf(control) };
  }
  return undefined;
}

/** An action that had the control gets the one that it replaces. None is left with nothing. */
export function bound(bindings: Bindings, { scheme, action, place }: Slot, control: Control): Bindings {
  const changed = structuredClone(bindings);
  const own = changed[scheme][action];
  const from = slotOf(changed, scheme, control);
  if (from) {
    const other = changed[from.scheme][from.action];
    const traded = own.length <= place && other.length === 1 ? 0 : place;
    other.splice(from.place, 1, ...own.slice(traded, traded + 1));
    own.splice(traded, 1, control);
  } else {
    own.splice(place, 1, control);
  }
  return changed;
}

/** An action's only control stays. */
export function unbound(bindings: Bindings, { scheme, action, place }: Slot): Bindings {
  const changed = structuredClone(bindings);
  if (changed[scheme][action].length > 1) changed[scheme][action].splice(place, 1);
  return changed;
}

function withHalvesApart(bindings: Bindings): Bindings {
  const { left, right } = DEFAULT_BINDINGS;
  return clashes(bindings.left, bindings.right) ? { ...bindings, left, right } : bindings;
}

/** A half takes the other with it if that has one of its keys. */
export function restored(bindings: Bindings, scheme: Scheme): Bindings {
  return withHalvesApart({ ...bindings, [scheme]: DEFAULT_BINDINGS[scheme] });
}

export function printLayout(layout: Layout): string {
  return JSON.stringify({ version: VERSION, ...layout });
}

function parseLayout(scheme: Scheme, json: string): Layout | null {
  const valid = (controls: unknown): boolean =>
    Array.isArray(controls) &&
    controls.length > 0 &&
    controls.length <= MOST_CONTROLS &&
    controls.every((control) => canBind(scheme, control));
  try {
    const fields = JSON.parse(json);
    if (fields.version !== VERSION || !ACTIONS.every((action) => valid(fields[action]))) return null;
    const layout = Object.fromEntries(ACTIONS.map((action) => [action, fields[action]])) as Layout;
    return clashes(layout) ? null : layout;
  } catch {
    return null;
  }
}

/** A layout that is missing, damaged or of another version reads as the default. */
export function parseBindings(stored: (scheme: Scheme) => string): Bindings {
  const read = (scheme: Scheme): Layout => parseLayout(scheme, stored(scheme)) ?? DEFAULT_BINDINGS[scheme];
  return withHalvesApart({ keyboard: read("keyboard"), left: read("left"), right: read("right"), pad: read("pad") });
}
