// The way to the Controls board, which is downloaded when it is first wanted.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import { Action } from "../kit/parts.tsx";
import { messageOf } from "../platform/download.ts";
import { text } from "../text/index.ts";
import type { ControlsBoard } from "./controls-board.tsx";

const opened = signal<{ Board: typeof ControlsBoard; from: App["board"]["value"] } | null>(null);

async function open(app: App): Promise<void> {
  const from = app.board.value;
  try {
    opened.value = { Board: (await import("./controls-board.tsx")).ControlsBoard, from };
    // The player may have driven on meanwhile.
    if (app.board.value === from && (from || app.loop.paused.value)) app.show("controls");
  } catch (error) {
    app.notice.value = { message: messageOf(error), fault: true };
  }
}

export function closeControls(app: App): void {
  app.show(opened.value?.from ?? null);
}

export function ControlsButton({ app }: { app: App }): VNode {
  return <Action onClick={() => void open(app)}>{text.controls.title}</Action>;
}

export function ControlsScreen({ app }: { app: App }): VNode | null {
  const Board = opened.value?.Board;
  return Board ? <Board input={app.input} onClose={() => closeControls(app)} /> : null;
}
