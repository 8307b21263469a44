// The keyboard, by physical key, and on-screen buttons. Both become the keys of a cart.
import { Key } from "./engine.ts";

export type Command = "pause" | "restart" | "inspect" | "next" | "confirm" | "bench" | "step" | "mute" | "watch";

const DRIVING: Record<string, number> = {
  ArrowUp: Key.up,
  ArrowDown: Key.down,
  ArrowLeft: Key.left,
  ArrowRight: Key.right,
  KeyW: Key.up,
  KeyS: Key.down,
  KeyA: Key.left,
  KeyD: Key.right,
  KeyR: Key.reset,
  Space: Key.boost,
  KeyB: Key.boost,
};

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

function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** Whether the browser would scroll for this key, and no control has a use for it. */
function wouldScroll(event: KeyboardEvent): boolean {
  // A boost key that is still held at the flag must not press the button that then takes the focus.
  if (event.code === "Space") return event.repeat || !within(event, "button, summary, input:not([type=range]), select");
  return event.code.startsWith("Arrow") && !within(event, "input[type=radio], input[type=range], select");
}

export interface InputListener {
  /** The keys that are down, on every change. */
  hold(keys: number): void;
  command(command: Command): void;
  focusLost(): void;
}

/** Keys are followed on every screen, so that one held through a pause or a restart acts at once. */
export class Input {
  private readonly held = new Map<string, number>();

  constructor(private readonly listener: InputListener) {
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.set(event.code, 0));
    addEventListener("blur", () => this.loseFocus());
    document.addEventListener("visibilitychange", () => document.hidden && this.loseFocus());
    // In an iframe, a press that is cancelled would leave the keyboard with the page outside.
    addEventListener("pointerdown", () => window.focus());
  }

  /** `source` is a physical key or a finger, and `keys` is what it now holds. */
  set(source: string, keys: number): void {
    if (keys === 0) this.held.delete(source);
    else this.held.set(source, keys);
    this.report();
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || within(event, TEXT_FIELDS)) return;
    const keys = DRIVING[event.code];
    // Enter presses the button that has the focus, if one has.
    const command =
      event.code === "Enter" && within(event, "button, summary, select, input[type=file]")
        ? undefined
        : COMMANDS[event.code];
    if (command || wouldScroll(event)) event.preventDefault();
    if (keys) this.set(event.code, keys);
    if (command && (!event.repeat || command === "step")) this.listener.command(command);
  }

  /** The releases will go to another window. */
  private loseFocus(): void {
    this.held.clear();
    this.report();
    this.listener.focusLost();
  }

  private report(): void {
    this.listener.hold([...this.held.values()].reduce((all, keys) => all | keys, 0));
  }
}
