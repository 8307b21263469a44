// What the menu and the boards offer to do with a track. Loaded with the page.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app.ts";
import { Action } from "../kit/parts.tsx";
import type { Level } from "../levels/level.ts";
import { text } from "../text/index.ts";

export function TrackActions({ app, level }: { app: App; level: Level | null | undefined }): VNode | null {
  const closeSend = useRef<(() => void) | null>(null);
  useLayoutEffect(() => () => closeSend.current?.(), []);
  const { own } = app;
  // A drive that began in the editor leads back there.
  if (!level || own.editing.value) return null;
  const { track } = level;
  const send = (): Promise<void> =>
    own.withLibrary((library) => {
      closeSend.current?.();
      closeSend.current = library.showSend(app, level);
    });
  return (
    <div class="track-actions">
      {level.own && !track?.kept && (
        <Action onClick={() => own.withLibrary((library) => library.keepForPlayer(app, level))}>{text.own.keep}</Action>
      )}
      <Action onClick={() => own.edit({ kind: "level", level })}>
        {track?.kept || (level.own && !track) ? text.own.edit : text.own.remix}
      </Action>
      {track?.kept && <Action onClick={send}>{text.own.send}</Action>}
    </div>
  );
}
