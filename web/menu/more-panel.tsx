// What a newcomer has no need of.
import type { VNode } from "preact";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, FileButton, KeyLegend } from "../kit/parts.tsx";
import { FILE_ENDING } from "../replay/replays.ts";
import { text } from "../text/index.ts";
import type { MenuNeeds } from "./needs.ts";

export function MorePanel({ needs, onBench }: { needs: MenuNeeds; onBench(): void }): VNode {
  return (
    <>
      <Action onClick={() => needs.navigation.open("recent")}>{text.replay.recent}</Action>
      <FileButton
        label={text.replay.open}
        accept={FILE_ENDING}
        onFiles={([file]) => file && void needs.replays.openFile(file)}
      />
      <Action shortcut={text.keys.benchKey} onClick={onBench}>
        {text.bench.title}
      </Action>
      <Action onClick={() => needs.navigation.open("luggage")}>{text.luggage.title}</Action>
      <FullScreenButton />
      <KeyLegend />
    </>
  );
}
