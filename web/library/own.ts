// The player's tracks as the menu knows them, and the way into the editor. This and cards.ts are all of the library that
// is loaded with the page; index.ts describes the rest.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { App } from "../app.ts";
import type { Level } from "../levels.ts";
import type { Bytes } from "../replay/engine.ts";
import { OWN_CUP } from "../shelves.ts";
import { type Card, DATABASE, readCards, type Stranger } from "./cards.ts";

/** What the editor is to show. A level that is not in the library is remixed, and so are files. */
export type Opening =
  | { kind: "last" }
  | { kind: "blank" }
  | { kind: "track"; id: string }
  | { kind: "level"; level: Level }
  | { kind: "files"; files: File[] };

/** The menu does not wait longer than this for storage. */
const PATIENCE_MS = 1500;

export const trackLevelId = (id: string): string => `track/${id}`;

export class OwnTracks {
  /** The editor is open while this is not null. */
  readonly editing = signal<Opening | null>(null);
  /** Work that storage would not take, by id. It lasts for the visit, and hides the stored track of that id. */
  readonly held = signal<Record<string, { card: Card; document: Bytes }>>({});
  readonly strangers = signal<Stranger[]>([]);
  private readonly stored = signal<Card[]>([]);
  /** The newest first, with those in the bin. */
  readonly cards = computed(() => {
    const held = this.held.value;
    return [...this.stored.value.filter(({ id }) => !held[id]), ...Object.values(held).map(({ card }) => card)].sort(
      (a, b) => b.created.localeCompare(a.created) || a.id.localeCompare(b.id),
    );
  });
  /** Resolves when the tracks are on their shelf, or storage has had its time. */
  readonly listed: Promise<unknown>;
  /** The track that the menu is to show when the editor closes. */
  lastEdited: string | null = null;
  private readonly otherTabs = new BroadcastChannel(DATABASE);

  constructor(private readonly app: App) {
    this.otherTabs.onmessage = () => void this.refresh();
    this.listed = Promise.race([this.refresh(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    effect(() => {
      const levels = this.cards.value.filter((card) => !card.deleted).map((card) => this.levelOf(card));
      const idle = !this.editing.value && !app.stage.playing && !app.stage.screening.value;
      untracked(() => {
        app.shelves.stock(levels);
        if (idle) this.followChosen();
      });
    });
  }

  level(id: string | null): Level | undefined {
    return this.app.shelves.of(OWN_CUP).find((level) => level.track?.id === id);
  }

  edit(opening: Opening): void {
    const { app } = this;
    if (!this.editing.value) {
      app.reader.stop();
      app.stage.stopWatching();
      app.inspecting.value = false;
      app.showMenu();
      app.shelves.rest();
      this.lastEdited = null;
    }
    this.editing.value = opening;
  }

  /** Leaves the editor for the menu, which shows the track that was being edited. */
  close(): void {
    const level = this.level(this.lastEdited) ?? this.app.chosen.value;
    this.app.showMenu();
    if (level) void this.app.choose(level);
    this.editing.value = null;
  }

  /** Leaves the editor for a drive in the chosen mode. */
  race(level: Level): void {
    this.app.cups.enter(null);
    void this.app.choose(level, "drive");
    this.editing.value = null;
  }

  /** Call after writing to storage. */
  announce(): Promise<void> {
    this.otherTabs.postMessage(null);
    return this.refresh();
  }

  /** Storage that cannot be read has no tracks. The player is told when there is something to save. */
  private async refresh(): Promise<void> {
    const found = await readCards().catch(() => null);
    if (!found) return;
    this.stored.value = found.cards;
    this.strangers.value = found.strangers;
  }

  private levelOf({ id, name, revision, races }: Card): Level {
    const known = this.app.shelves.levels.peek().find((level) => level.id === trackLevelId(id));
    if (known?.version === String(revision) && known.name === name && known.track?.races === races) return known;
    const document = async (): Promise<Bytes> => (await import("./index.ts")).documentOf(this.app, id);
    return {
      id: trackLevelId(id),
      version: String(revision),
      name,
      difficulty: null,
      cup: OWN_CUP,
      own: true,
      track: { id, kept: true, races, document },
      files: async () => (await import("./index.ts")).levelFiles(await document()),
    };
  }

  /** The chosen track may have been changed or deleted, here or in another tab. */
  private followChosen(): void {
    const { app } = this;
    const chosen = app.chosen.value;
    if (!chosen?.track?.kept || app.reader.departing) return;
    const latest = this.level(chosen.track.id) ?? app.shelves.of(OWN_CUP)[0] ?? app.shelves.levels.value[0];
    if (latest && (latest.id !== chosen.id || latest.version !== chosen.version)) void app.choose(latest);
  }
}
