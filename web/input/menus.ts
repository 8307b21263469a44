// What a pad does off the track. It is loaded when the first pad appears.
import type { Control } from "./bindings.ts";
import { move, press, recoverFocus, type Step, scroll } from "./focus.ts";
import { PadKeyEvent } from "./keyboard.ts";
import { BUTTON, type PadState } from "./pads.ts";
import { padShortcuts } from "./shortcuts.ts";

const STEPS: Record<Control, Step> = {
  [BUTTON.padUp]: { x: 0, y: -1 },
  [BUTTON.padDown]: { x: 0, y: 1 },
  [BUTTON.padLeft]: { x: -1, y: 0 },
  [BUTTON.padRight]: { x: 1, y: 0 },
  "a1-": { x: 0, y: -1 },
  "a1+": { x: 0, y: 1 },
  "a0-": { x: -1, y: 0 },
  "a0+": { x: 1, y: 0 },
};
const REPEAT_MS = { first: 400, later: 110 };
const SCROLL_PX_PER_MS = 0.9;

function type(code: string): void {
  // Only Escape goes by way of the focus. The others would be taken for a press of the button that has it.
  const target = (code === "Escape" && document.activeElement) || document.body;
  const init = { code, key: code, bubbles: true, cancelable: true };
  const dialog = document.querySelector<HTMLDialogElement>("dialog:modal");
  if (dialog && code !== "Escape") return;
  if (target.dispatchEvent(new PadKeyEvent("keydown", init))) dialog?.close();
}

export class Menus {
  private repeating: { pad: PadState; control: Control; dueMs: number } | null = null;

  press(pad: PadState, control: Control): void {
    const step = STEPS[control];
    const shortcuts = padShortcuts.value;
    const code = Object.keys(shortcuts).find((key) => shortcuts[key] === control);
    // A stick that is pushed aslant moves one way only.
    if (step && this.repeating?.pad === pad && pad.held.has(this.repeating.control)) return;
    this.repeating = step ? { pad, control, dueMs: REPEAT_MS.first } : null;
    if (step) move(step);
    else if (control === BUTTON.bottom) press();
    else if (code) type(code);
  }

  /** `pad` is the one last used, if a menu is showing. */
  advance(ms: number, pad: PadState | undefined): void {
    const { repeating } = this;
    const step = repeating && STEPS[repeating.control];
    if (!step || repeating.pad !== pad || !pad.held.has(repeating.control)) {
      this.repeating = null;
    } else {
      repeating.dueMs -= ms;
      if (repeating.dueMs <= 0) {
        repeating.dueMs = REPEAT_MS.later;
        move(step);
      }
    }
    if (!pad) return;
    if (document.activeElement === document.body) recoverFocus();
    const tilt = pad.tilt(["a3+"]) - pad.tilt(["a3-"]);
    if (tilt !== 0) scroll(tilt * ms * SCROLL_PX_PER_MS);
  }
}
