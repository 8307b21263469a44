// Whether work is saved, and the way out when it is not.
import { createPortal, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Action } from "../kit/parts.tsx";
import type { Level } from "../levels/level.ts";
import { saveFile } from "../platform/download.ts";
import { text } from "../text/index.ts";
import { type PanelProps, useAttempt } from "./dialog.tsx";
import { pngOf } from "./export.ts";
import { keep } from "./import.ts";
import type { LibraryNeeds } from "./needs.ts";
import type { Held } from "./shelf.ts";
import "./save-state.css";
import { words } from "./text.ts";

const { saving } = words;

export const whyHeld = ({ full }: Held): string => (full ? saving.full : saving.forbidden);

export async function keepForPlayer(needs: LibraryNeeds, level: Level): Promise<void> {
  const { id, name } = await keep(needs, level);
  const held = needs.shelf.held.value[id];
  if (held) needs.notices.fault(whyHeld(held));
  else needs.notices.tell(text.own.kept(name));
}

export function SaveState({ needs, draft }: Omit<PanelProps, "onClose">): VNode {
  const card = draft.card.value;
  const held = card ? needs.shelf.held.value[card.id] : undefined;
  const remark = draft.remark.value;
  const [hidden, hide] = useState<string | null>(null);
  const [attempt, fault] = useAttempt();
  const stale = draft.stale.value;
  const unsaved = held !== undefined || draft.dropped.value || stale !== null;
  const state = unsaved ? words.mine.unsaved : draft.pending.value ? saving.busy : card ? saving.saved : "";
  const download = async (): Promise<void> => {
    const png = await pngOf(await draft.document());
    saveFile(png, png.name);
  };
  const plates = (
    <div class="save-notices">
      {stale && card && (
        <p class="plate" role="status">
          <span>{saving.stale[stale]}</span>
          {stale === "changed" && (
            <Action onClick={() => needs.launcher.edit({ kind: "track", id: card.id })}>{saving.showLatest}</Action>
          )}
          <Action onClick={() => attempt(() => draft.reinstate())}>
            {stale === "changed" ? saving.keepBoth : words.mine.restore}
          </Action>
        </p>
      )}
      {held && hidden !== held.card.id && (
        <p class="plate fault" role="alert">
          <span>{whyHeld(held)}</span>
          <Action onClick={() => attempt(download)}>{words.send.png}</Action>
          <Action onClick={() => hide(held.card.id)}>{text.dismiss}</Action>
        </p>
      )}
      {remark && (
        <p class={remark.fault ? "plate fault" : "plate"} role={remark.fault ? "alert" : "status"}>
          <span>{remark.message}</span>
          <Action onClick={() => draft.dismissRemark()}>{text.dismiss}</Action>
        </p>
      )}
      {fault}
    </div>
  );
  // In the page's own column of notices, so that none covers another.
  const column = document.getElementById("more-notices");
  return (
    <div class="save-state">
      <span class={unsaved ? "unsaved" : undefined} data-testid="save-state">
        {state}
      </span>
      {column && createPortal(plates, column)}
    </div>
  );
}
