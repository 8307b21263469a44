// Who sends a link, and where it points.
import type { Progress } from "../progress/index.ts";

const NAME = "name";
/** At up to four bytes each, within what a replay holds. */
export const MOST_NAME_LETTERS = 24;

export const senderName = (progress: Progress): string => progress.setting(NAME, "");
export const setSenderName = (progress: Progress, name: string): void => progress.setSetting(NAME, name);

/** The game's address for a friend, who may have another language. */
export function gameAddress(): string {
  const address = new URL(location.href);
  address.hash = "";
  if (address.searchParams.has("lang")) address.searchParams.delete("lang");
  return address.href;
}
