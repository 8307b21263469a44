// The friends' links that this tab has opened. They leave the address, and are kept in the tab's entry in the browser's
// history, which outlasts a reload. See docs/formats/links.md.
import { effect, signal } from "@preact/signals";
import type { Level } from "../levels/level.ts";
import { keepInHistory } from "../platform/history.ts";
import type { Uses } from "../play/services.ts";

const KEY = "apron-rush/links/1";
const MOST_TRACKS = 20;

export const isTrackLink = (link: string): boolean => link.includes("#track=");

export interface Links {
  /** The last link, until another track is chosen. */
  open: string | null;
  /** Track links, the latest last. */
  tracks: string[];
}

function stored(): Links {
  const { open, tracks } = (history.state?.[KEY] ?? {}) as Partial<Links>;
  return {
    open: typeof open === "string" ? open : null,
    tracks: Array.isArray(tracks) ? tracks.filter((link) => typeof link === "string") : [],
  };
}

export class OpenedLinks {
  /** As the page found them. */
  readonly found = stored();
  private readonly last = signal<{ link: string; level: string } | null>(null);
  private readonly tracks = signal(this.found.tracks);

  constructor(private readonly needs: Uses<"loader" | "navigation">) {}

  keep(): void {
    const { loader, navigation } = this.needs;
    effect(() => {
      const left = loader.chosen.value?.id !== this.last.peek()?.level;
      if (navigation.editing.value || left) this.last.value = null;
    });
    effect(() =>
      keepInHistory(KEY, { open: this.last.value?.link ?? null, tracks: this.tracks.value } satisfies Links),
    );
  }

  /** Call once its level has been chosen. */
  add(link: string, level: Level): void {
    this.last.value = { link, level: level.id };
    if (isTrackLink(link))
      this.tracks.value = [...this.tracks.value.filter((other) => other !== link), link].slice(-MOST_TRACKS);
  }
}
