// Which key or button does what, and how that is kept among the settings. See docs/progress.md.
import { ACTIONS, type Action, type Device, isPad } from "./devices.ts";

export const SCHEMES = ["keyboard", "left", "right", "pad"] as const;
export type Scheme = (typeof SCHEMES)[number];

/** A key is its KeyboardEvent.code. A pad's button is "b0" and so on, and half of an axis is "a0-" or "a0+". */
export type Control = string;
/** Each action has one control or two, and no control has two actions. */
export type Layout = Record<Action, Control[]>;
export type Bindings = Record<Scheme, Layout>;

export const SLOTS = 2;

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

export function schemeOf(device: Exclude<Device, "touch">): Scheme {
  return isPad(device) ? "pad" : device;
}

export function actionOf(layout: Layout, control: Control): Action | undefined {
  return ACTIONS.find((action) => layout[action].includes(control));
}
