// The keyboard's fixed commands, and which presses belong to the browser.
import type { Command } from "./devices.ts";

/** What a pad's button stands for off the track. It gives commands, and drives nothing. */
export class PadKeyEvent extends KeyboardEvent {}

const COMMANDS: Record<string, Command> = {
  Escape: "pause",
  KeyP: "pause",
  Backspace: "restart",
  KeyI: "inspect",
  KeyN: "next",
  KeyT: "bench",
  Period: "step",
  KeyM: "mute",
  KeyV: "watch",
  Enter: "confirm",
};

const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=radio], [type=checkbox], [type=range], [type=file])";

export function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** A shortcut of the browser's, or typing. */
export function isForeign(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || within(event, TEXT_FIELDS);
}

/** None reaches the screen behind a modal dialog. Enter presses the button that has the focus, if one has. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  if (document.querySelector("dialog:modal")) return undefined;
  if (event.code === "Enter" && within(event, "button, summary, select, input[type=file]")) return undefined;
  return COMMANDS[event.code];
}

/** Whether the browser would scroll for this key, and no control has a use for it. */
export function wouldScroll(event: KeyboardEvent): boolean {
  // A boost key that is still held at the flag must not press the button that then takes the focus.
  if (event.code === "Space") return event.repeat || !within(event, "button, summary, input:not([type=range]), select");
  return event.code.startsWith("Arrow") && !within(event, "input[type=radio], input[type=range], select");
}
