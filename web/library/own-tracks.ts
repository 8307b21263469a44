// The player's tracks as the menu knows them, and the way into the editor. This, cards.ts and actions.tsx are all of the
// library that is loaded with the page; index.ts describes the rest.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { VNode } from "preact";
import type { App } from "../app/app.ts";
import type { Bytes } from "../engine/replay-exports.ts";
import type { Level } from "../levels/level.ts";
import { OWN_CUP } from "../levels/level-list.ts";
import { openChannel } from "../platform/channel.ts";
import { messageOf } from "../platform/download.ts";
import type { BackupPart } from "../progress/index.ts";
import { text } from "../text/index.ts";
import { type Card, DATABASE, readBackedUpTracks, readCards, type Stranger } from "./cards.ts";
import type { Note } from "./store.ts";

/** What the editor is to show. A level that is not in the library is remixed, and so are files. */
export type Opening =
  | { kind: "last" }
  | { kind: "blank" }
  | { kind: "track"; id: string }
  | { kind: "level"; level: Level }
  | { kind: "files"; files: File[] };

/** Work that storage would not take. */
export interface Held {
  card: Card;
  note: Note;
  /** As the document has it. */
  name: string;
  /** As against forbidden. */
  full: boolean;
}

type Library = typeof import("./index.ts");

/** The menu does not wait longer than this for storage. */
const PATIENCE_MS = 1500;

export const trackLevelId = (id: string): string => `track/${id}`;

export const isTrackLink = (link: string): boolean => link.includes("#track=");

export class OwnTracks {
  /** The editor is open while this is not null. */
  readonly editing = signal<Opening | null>(null);
  /** The draw-out of a link's track, while it takes the screen. */
  readonly arriving = signal<VNode | null>(null);
  /** By id. It lasts for the visit, and hides the stored track of that id. */
  readonly held = signal<Record<string, Held>>({});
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
  readonly backupPart: BackupPart = {
    name: "tracks",
    version: 1,
    write: async () => {
      const notes = await this.refresh();
      if (notes + this.cards.value.length + this.strangers.value.length === 0) return { data: [], remarks: [] };
      return import("./index.ts")
        .then((library) => library.backUpTracks(this.app))
        .catch((error) => ({ data: [], remarks: [text.progress.tracksLeftOut, messageOf(error)] }));
    },
    read: (data, path) => {
      const tracks = readBackedUpTracks(data, path);
      return async () => {
        if (tracks.length === 0) return { changes: 0, remarks: [] };
        return import("./index.ts")
          .then((library) => library.restoreTracks(this.app, tracks))
          .catch((error) => ({ changes: 0, remarks: [text.progress.tracksLeftOut, messageOf(error)] }));
      };
    },
  };
  private readonly otherTabs = openChannel(DATABASE);

  constructor(private readonly app: App) {
    this.otherTabs?.addEventListener("message", () => void this.refresh());
    this.listed = Promise.race([this.list(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    addEventListener("beforeunload", (event) => {
      if (Object.values(this.held.value).some(({ card }) => !card.deleted)) event.preventDefault();
    });
    effect(() => {
      const levels = this.cards.value.filter((card) => !card.deleted).map((card) => this.levelOf(card));
      const idle = !this.editing.value && !app.loop.playing && !app.loop.screening.value;
      untracked(() => {
        app.levelList.stock(levels);
        if (idle) this.followChosen();
      });
    });
  }

  level(id: string | null): Level | undefined {
    return this.app.levelList.of(OWN_CUP).find((level) => level.track?.id === id);
  }

  edit(opening: Opening): void {
    const { app } = this;
    if (!this.editing.value) {
      this.arriving.value = null;
      app.loader.stop();
      app.loop.stopWatching();
      app.inspecting.value = false;
      app.showMenu();
      app.levelList.rest();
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

  /** Loads the rest of the library for `use`, and shows whatever goes wrong as a notice. */
  async withLibrary(use: (library: Library) => unknown): Promise<void> {
    try {
      await use(await import("./index.ts"));
    } catch (error) {
      this.app.notice.value = { message: messageOf(error), fault: true };
    }
  }

  openLink(link: string): Promise<void> {
    return this.withLibrary((library) => library.openLink(this.app, link));
  }

  /** Call after writing to storage. */
  async announce(): Promise<void> {
    this.otherTabs?.postMessage(null);
    await this.refresh();
  }

  /**
   * Gives the number of notes that wait to be filed. Storage that cannot be read has no tracks, and the player is told
   * when there is something to save.
   */
  async refresh(): Promise<number> {
    const found = await readCards().catch(() => null);
    if (!found) return 0;
    this.stored.value = found.cards;
    this.strangers.value = found.strangers;
    return found.notes;
  }

  private async list(): Promise<void> {
    if ((await this.refresh()) > 0) await this.withLibrary((library) => library.recover(this.app));
  }

  private levelOf({ id, name, writer, serial, races }: Card): Level {
    const version = `${writer}/${serial}`;
    const known = this.app.levelList.levels.peek().find((level) => level.id === trackLevelId(id));
    if (known?.version === version && known.track?.races === races) return known;
    // Read once, so that a run's link holds the very track that was driven.
    let bytes: Bytes | undefined;
    const document = async (): Promise<Bytes> => {
      bytes ??= await (await import("./index.ts")).documentOf(this.app, id);
      return bytes;
    };
    return {
      id: trackLevelId(id),
      version,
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
    if (!chosen?.track?.kept || app.loader.departing) return;
    const latest = this.level(chosen.track.id) ?? app.levelList.of(OWN_CUP)[0] ?? app.levelList.levels.value[0];
    if (latest && (latest.id !== chosen.id || latest.version !== chosen.version)) void app.choose(latest);
  }
}
