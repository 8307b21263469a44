// What the live regions hold. See narrator.tsx.
import { signal } from "@preact/signals";

export interface Announcement {
  words: string;
  /** It interrupts what is being read. */
  urgent: boolean;
}

/** Long enough to be picked up. Someone who then reads through the page finds no old news. */
const KEPT_MS = 5000;

export const announcements = signal<(Announcement & { id: number })[]>([]);
let made = 0;

export function announce(words: string, urgent = false): void {
  const id = ++made;
  announcements.value = [...announcements.peek(), { id, words, urgent }];
  setTimeout(() => {
    announcements.value = announcements.peek().filter((each) => each.id !== id);
  }, KEPT_MS);
}
