// Off the track, a pad's button stands for a key, so that every screen's shortcuts serve both.
import { signal } from "@preact/signals";
import type { Control } from "./bindings.ts";
import { BUTTON } from "./pads.ts";

export const MENU_SHORTCUTS: Record<string, Control> = {
  Escape: BUTTON.right,
  Enter: BUTTON.start,
  Backspace: BUTTON.select,
  KeyN: BUTTON.left,
  KeyV: BUTTON.top,
};

/** In the replay viewer, whose arrows do not move the focus. */
export const VIEWER_SHORTCUTS: Record<string, Control> = {
  Escape: BUTTON.right,
  Backspace: BUTTON.select,
  Space: BUTTON.start,
  ArrowLeft: BUTTON.leftBumper,
  ArrowRight: BUTTON.rightBumper,
  ArrowDown: BUTTON.leftTrigger,
  ArrowUp: BUTTON.rightTrigger,
  KeyC: BUTTON.left,
  Enter: BUTTON.top,
};

/** For the screen that is showing. */
export const padShortcuts = signal(MENU_SHORTCUTS);
