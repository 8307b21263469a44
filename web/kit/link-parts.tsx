// What the boards that make a link have in common.
import type { VNode } from "preact";
import { MOST_NAME_LETTERS } from "../engine/replay-exports.ts";
import type { Replays } from "../replay/replays.ts";
import { text } from "../text/index.ts";

const { share } = text.replay;

export function SenderName({
  replays,
  onKeyDown,
}: {
  replays: Replays;
  onKeyDown?(event: KeyboardEvent): void;
}): VNode {
  return (
    <label>
      <span class="caption">{share.name}</span>
      <input
        type="text"
        maxLength={MOST_NAME_LETTERS}
        value={replays.name}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          replays.name = event.currentTarget.value;
        }}
      />
    </label>
  );
}

/** Gives what to tell the player. The link is left selected, for where the clipboard is refused. */
export async function copyLink(field: HTMLTextAreaElement | null): Promise<string> {
  if (!field?.value) return "";
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return share.copied;
  } catch {
    return share.copyByHand;
  }
}
