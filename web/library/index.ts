// The library's interface to the editor.
import type { VNode } from "preact";
import type { App } from "../app.ts";
import type { LevelFiles } from "../jobs.ts";
import type { Level } from "../levels.ts";
import type { Bytes } from "../replay/engine.ts";
import type { Opening } from "./own.ts";

export interface Draft {
  /** The document as it was opened, or null for a blank page. */
  readonly bytes: Bytes | null;
  /** Call at every change. `snapshot` is called when it is time to save. */
  changed(snapshot: () => Bytes | Promise<Bytes>): void;
  describe(facts: { races?: boolean; thumbnail?: Blob }): void;
  flush(): Promise<void>;
  level(): Promise<Level>;
  close(): void;
}

export interface PanelProps {
  app: App;
  draft: Draft;
  onClose(): void;
}

const missing = (): Promise<never> => Promise.reject(new Error("The library cannot read documents yet."));

export async function openDraft(_app: App, _opening: Opening): Promise<Draft> {
  return { bytes: null, changed() {}, describe() {}, async flush() {}, level: missing, close() {} };
}
export const documentOf = (_app: App, _id: string): Promise<Bytes> => missing();
export const levelFiles = (_document: Bytes): Promise<LevelFiles> => missing();
export const MyTracks = (_props: PanelProps): VNode | null => null;
export const SendPanel = (_props: PanelProps): VNode | null => null;
export const SaveState = (_props: Omit<PanelProps, "onClose">): VNode | null => null;
