// What the boards that make a link have in common.
import type { VNode } from "preact";
import type { Progress } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { MOST_NAME_LETTERS, senderName, setSenderName } from "./sender.ts";

const { share } = text.replay;

export function SenderName({
  progress,
  onKeyDown,
}: {
  progress: Progress;
  onKeyDown?(event: KeyboardEvent): void;
}): VNode {
  return (
    <label>
      <span class="caption">{share.name}</span>
      <input
        type="text"
        maxLength={MOST_NAME_LETTERS}
        value={senderName(progress)}
        onKeyDown={onKeyDown}
        onInput={(event) => setSenderName(progress, event.currentTarget.value)}
      />
    </label>
  );
}

/** Gives what to tell the player. The link is left selected, for where the clipboard is refused. */
export async function copyLink(field: HTMLTextAreaElement | HTMLInputElement | null): Promise<string> {
  if (!field?.value) return "";
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return share.copied;
  } catch {
    return share.copyByHand;
  }
}
