// What the menu and the boards offer to do with a track. Loaded with the page.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Action } from "../kit/parts.tsx";
import type { Level } from "../levels/level.ts";
import { text } from "../text/index.ts";
import type { LibraryNeeds } from "./needs.ts";
import { withLibrary } from "./own-tracks.ts";

export function TrackActions({ needs, level }: { needs: LibraryNeeds; level: Level | null | undefined }): VNode | null {
  const closeSend = useRef<(() => void) | null>(null);
  useLayoutEffect(() => () => closeSend.current?.(), []);
  // A drive that began in the editor leads back there.
  if (!level || needs.navigation.editing.value) return null;
  const { track, circuit } = level;
  const resize = (resized: Level): void => {
    needs.levelList.receive(resized);
    void needs.launcher.choose(resized, needs.navigation.atHome.value ? "show" : "drive");
  };
  const send = (): Promise<void> =>
    withLibrary(needs, (library) => {
      closeSend.current?.();
      closeSend.current = library.showSend(needs, level);
    });
  return (
    <div class="track-actions">
      {circuit && (
        <Action onClick={() => resize(circuit.resized())}>
          {circuit.racingSize ? text.own.trueLength : text.own.racingSize}
        </Action>
      )}
      {level.own && !track?.kept && (
        <Action onClick={() => withLibrary(needs, (library) => library.keepForPlayer(needs, level))}>
          {text.own.keep}
        </Action>
      )}
      <Action onClick={() => needs.launcher.edit({ kind: "level", level })}>
        {track?.kept || (level.own && !track) ? text.own.edit : text.own.remix}
      </Action>
      {track?.kept && <Action onClick={send}>{text.own.send}</Action>}
    </div>
  );
}
