import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { text } from "../text/index.ts";
import { Action } from "./parts.tsx";

const full = signal(false);

/** The browser keeps the Esc that leaves full screen to itself, so `onLeave` stands in for that key. */
export function followFullScreen(onLeave: () => void): void {
  document.addEventListener("fullscreenchange", () => {
    full.value = document.fullscreenElement !== null;
    if (!full.value) onLeave();
  });
}

function toggle(): void {
  // A pad's button is not always a gesture, and the browser then refuses.
  (full.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

/** Nothing where there is no full screen: on an iPhone, or in a frame that is not allowed it. */
export function FullScreenButton(): VNode | null {
  if (!document.fullscreenEnabled) return null;
  return <Action onClick={toggle}>{full.value ? text.platform.leaveFullScreen : text.platform.fullScreen}</Action>;
}
