// Who sends a link.
import type { Progress } from "../progress/index.ts";

const NAME = "name";
/** At up to four bytes each, within what a replay holds. */
export const MOST_NAME_LETTERS = 24;

export const senderName = (progress: Progress): string => progress.setting(NAME, "");
export const setSenderName = (progress: Progress, name: string): void => progress.setSetting(NAME, name);
