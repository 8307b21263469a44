// What the results offer to do with the race's replay.
import type { VNode } from "preact";
import { Action } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import type { ReplayNeeds } from "./needs.ts";

export function ResultActions({ needs: { loop, replays, navigation } }: { needs: ReplayNeeds }): VNode | null {
  const state = loop.state.value;
  if (!state?.recorded) return null;
  return (
    <div class="replay-actions">
      {loop.field.value?.mode === "trial" && state.counts && (
        <Action onClick={() => navigation.open("share")}>{text.replay.share.title}</Action>
      )}
      <Action shortcut={text.replay.watchKey} onClick={() => replays.watchOwn()}>
        {text.replay.watch}
      </Action>
      <Action onClick={() => replays.download(replays.own())}>{text.replay.download}</Action>
    </div>
  );
}
