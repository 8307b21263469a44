// What is printed on a key or a pad's button.
import { signal } from "@preact/signals";
import { entry, text } from "../text/index.ts";
import type { Control } from "./bindings.ts";
import { isRawXbox } from "./pads.ts";

const SHARED_BUTTONS = ["L3", "R3", "↑", "↓", "←", "→"];
const BUTTONS = {
  xbox: ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", ...SHARED_BUTTONS],
  sony: ["✕", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", ...SHARED_BUTTONS],
  nintendo: ["B", "A", "Y", "X", "L", "R", "ZL", "ZR", "−", "+", ...SHARED_BUTTONS],
  /** Its buttons go by their numbers. */
  unknown: [...Array<undefined>(12), ...SHARED_BUTTONS.slice(2)],
};
const STICKS = ["L ←", "L →", "L ↑", "L ↓", "R ←", "R →", "R ↑", "R ↓"];

const QWERTY: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  NumpadAdd: "Num +",
  NumpadSubtract: "Num -",
  NumpadMultiply: "Num *",
  NumpadDivide: "Num /",
  NumpadDecimal: "Num .",
};

const make = signal<keyof typeof BUTTONS>("xbox");
/** What the keys of this keyboard type, as far as that is known. */
const typed = signal<Record<string, string>>({});

/** Only Chromium tells, and not in an iframe. Elsewhere each key is learnt when it is pressed. */
export function askForLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => {
      typed.value = { ...Object.fromEntries(layout), ...typed.value };
    },
    () => {},
  );
}

export function noteKey({ code, key, shiftKey }: KeyboardEvent): void {
  if (shiftKey || !/^\S$/u.test(key) || code.startsWith("Numpad") || typed.value[code] === key) return;
  typed.value = { ...typed.value, [code]: key };
}

export function notePad(pad: Gamepad): void {
  if (pad.mapping !== "standard") make.value = isRawXbox(pad) ? "xbox" : "unknown";
  else if (/054c|dualsense|dualshock|playstation/i.test(pad.id)) make.value = "sony";
  else make.value = /057e|joy-con/i.test(pad.id) ? "nintendo" : "xbox";
}

function keyLabel(code: string): string {
  const letter = entry(typed.value, code);
  // The capital of ß is two letters.
  if (letter) return letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter;
  const { space, escape: Escape, enter, backspace } = text.keys;
  const named = { ...QWERTY, ...text.controls.keyNames, Space: space, Escape, Enter: enter, Backspace: backspace };
  return entry<string>(named, code) ?? code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num ");
}

export function labelOf(control: Control): string {
  const [, kind, digits, end] = /^([ab])(\d+)(.?)$/.exec(control) ?? [];
  const index = Number(digits);
  if (kind === "b") return BUTTONS[make.value][index] ?? String(index + 1);
  if (kind === "a") return STICKS[2 * index + Number(end === "+")] ?? `${text.controls.axis(index + 1)} ${end}`;
  return keyLabel(control);
}
