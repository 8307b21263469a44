// The friends' links that this tab has opened. They leave the address, and are kept in the tab's entry in the browser's
// history, which outlasts a reload. See docs/formats/links.md.
import { computed, effect, signal } from "@preact/signals";
import type { App } from "../app/app.ts";
import type { Level } from "../levels/level.ts";
import { isTrackLink } from "../library/own-tracks.ts";

const KEY = "apron-rush/links/1";
const MOST_TRACKS = 20;

export interface Links {
  /** The last link, while its track is the chosen one. */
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
  private readonly open = computed(() => {
    const last = this.last.value;
    return last && last.level === this.app.chosen.value?.id && !this.app.own.editing.value ? last.link : null;
  });

  constructor(private readonly app: App) {}

  /** A change of the fragment leads to another entry, which has to be told too. */
  keep(): void {
    const write = (): void => {
      const links: Links = { open: this.open.value, tracks: this.tracks.value };
      if (this.last.value || links.tracks.length > 0) history.replaceState({ [KEY]: links }, "");
    };
    effect(write);
    addEventListener("hashchange", write);
  }

  add(link: string, level: Level): void {
    this.last.value = { link, level: level.id };
    if (isTrackLink(link))
      this.tracks.value = [...this.tracks.value.filter((other) => other !== link), link].slice(-MOST_TRACKS);
  }
}
