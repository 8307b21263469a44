// The board that interrupts a drive.
import type { ComponentChildren, VNode } from "preact";
import { FullScreenButton } from "../kit/fullscreen.tsx";
import { Action, Board, Flaps, KeyLegend } from "../kit/parts.tsx";
import { text } from "../text/index.ts";
import type { Uses } from "./services.ts";

type Needs = Uses<"loop" | "input" | "navigation" | "loader" | "drives" | "launcher">;

const { keys, pause } = text;

export const wayOut = (needs: Uses<"navigation">): string =>
  needs.navigation.editing.value ? text.editor.back : needs.navigation.inRoom.value ? text.door.lobby : pause.menu;

interface PauseProps {
  needs: Needs;
  /** What a party has to be told. */
  warnings: ComponentChildren;
  /** Further actions. */
  children: ComponentChildren;
}

export function PauseBoard({ needs, warnings, children }: PauseProps): VNode {
  const { loop } = needs;
  return (
    <Board kind="pause" label={pause.title}>
      <h2>
        <Flaps>{pause.title}</Flaps>
      </h2>
      {warnings}
      <Action primary shortcut={keys.escape} onClick={() => loop.setPaused(false)}>
        {pause.resume}
      </Action>
      <Action shortcut={keys.backspace} onClick={() => needs.drives.restart()}>
        {pause.restart}
      </Action>
      {needs.loader.inspection.value && (
        <Action shortcut={keys.inspectKey} onClick={() => needs.launcher.inspect()}>
          {text.inspector.title}
        </Action>
      )}
      <Action shortcut={keys.benchKey} onClick={() => needs.navigation.open("bench")}>
        {text.bench.title}
      </Action>
      {children}
      <Action onClick={() => needs.navigation.open("settings")}>{text.settings.title}</Action>
      <FullScreenButton />
      <Action onClick={() => needs.launcher.showMenu()}>{wayOut(needs)}</Action>
      {!needs.input.seats.value && <KeyLegend inRoom={needs.loop.field.value?.inRoom} />}
    </Board>
  );
}
