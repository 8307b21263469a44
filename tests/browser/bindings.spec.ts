// The rules of rebinding, the stored layouts and the reading of odd pads, with no browser.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  type Bindings,
  bound,
  DEFAULT_BINDINGS,
  parseBindings,
  printLayout,
  restored,
  unbound,
} from "../../web/input/bindings.ts";
import { ACTIONS } from "../../web/input/devices.ts";
import { BUTTON, PadState } from "../../web/input/pads.ts";

const stored: Record<string, string> = JSON.parse(
  readFileSync(new URL("fixtures/layouts-v1.json", import.meta.url), "utf8"),
);

test("layouts of version 1 are read, and written the same", () => {
  const read = parseBindings((scheme) => stored[scheme] ?? "");
  expect(read.keyboard.up).toEqual(["KeyI"]);
  expect(read.pad.left).toEqual(["a2-", "b14"]);
  for (const [scheme, layout] of Object.entries(read)) expect(printLayout(layout)).toBe(stored[scheme]);
});

test("a damaged or foreign layout reads as the default, and spoils no other", () => {
  const good = stored.keyboard ?? "";
  const withUp = (up: unknown): string => JSON.stringify({ ...JSON.parse(good), up });
  const ups = [undefined, [], "KeyI", [7], ["Escape"], ["b3"], ["<b>"], ["KeyK"], ["KeyI", "KeyO", "KeyU"]];
  for (const bad of ["", "null", "7", good.slice(0, -1), good.replace(":1,", ":2,"), ...ups.map(withUp)]) {
    const read = parseBindings((scheme) => (scheme === "keyboard" ? bad : (stored[scheme] ?? "")));
    expect(read.keyboard, bad).toEqual(DEFAULT_BINDINGS.keyboard);
    expect(read.pad.left).toEqual(["a2-", "b14"]);
  }
  expect(parseBindings((scheme) => (scheme === "left" || scheme === "right" ? good : ""))).toEqual(DEFAULT_BINDINGS);
});

test("a key that is taken changes places, also between the halves", () => {
  const { left, right } = bound(DEFAULT_BINDINGS, { scheme: "left", action: "boost", place: 0 }, "ArrowUp");
  expect([left.boost, right.up]).toEqual([["ArrowUp"], ["Space"]]);
});

test("no run of changes leaves an action without a key, or a key with two actions", () => {
  let seed = 1;
  const pick = <T>(list: readonly T[]): T => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length] as T;
  };
  const keys = [...Object.values(DEFAULT_BINDINGS.keyboard).flat(), "Slash", "Period", "KeyQ", "KeyE"];
  let bindings: Bindings = DEFAULT_BINDINGS;
  for (let change = 0; change < 200; change++) {
    const slot = { scheme: pick(["keyboard", "left", "right"] as const), action: pick(ACTIONS), place: pick([0, 1]) };
    const key = pick(keys);
    bindings = pick([bindings, bindings, bindings, unbound(bindings, slot), restored(bindings, slot.scheme)]);
    bindings = bound(bindings, slot, key);
    expect(bindings[slot.scheme][slot.action]).toContain(key);
    // Reading refuses both faults.
    expect(parseBindings((scheme) => printLayout(bindings[scheme]))).toEqual(bindings);
  }
});

test("a pad with no standard mapping has its d-pad found, and its resting triggers press nothing", () => {
  const heldAfter = (buttons: number, ...frames: number[][]): string[] => {
    const state = new PadState();
    for (const axes of frames)
      state.update({
        mapping: "",
        axes,
        buttons: Array(buttons).fill({ value: 0, pressed: false }),
      } as unknown as Gamepad);
    return [...state.held].filter((control) => control.startsWith("b")).sort();
  };
  const lastTwo = (x: number, y: number): number[] => [0, 0, 0, 0, x, y];
  expect(heldAfter(12, lastTwo(0, 0), lastTwo(-1, 1))).toEqual([BUTTON.padDown, BUTTON.padLeft]);
  expect(heldAfter(12, lastTwo(-1, -1), lastTwo(-1, 1))).toEqual([]);
  // A browser may report 0 for a trigger until it first moves.
  expect(heldAfter(12, lastTwo(0, 0), lastTwo(0.4, 0), lastTwo(-1, 0))).toEqual([]);
  expect(heldAfter(11, [0, 0, -1, 0, 0, -1, 0, 0], [0, 0, -1, 0, 0, 1, 1, 0])).toEqual([
    BUTTON.padRight,
    BUTTON.rightTrigger,
  ]);
});
