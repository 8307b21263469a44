// The track that is open in the editor, and its autosave.
import { computed, signal } from "@preact/signals";
import type { Bytes } from "../engine/exports.ts";
import type { Notice } from "../kit/notices.ts";
import type { Level } from "../levels/level.ts";
import { messageOf } from "../platform/download.ts";
import type { Opening } from "../play/navigation.ts";
import type { Card } from "./cards.ts";
import { failedAs, inWorker } from "./document-worker.ts";
import { addFiles, drawOver, remix } from "./import.ts";
import type { LibraryNeeds } from "./needs.ts";
import { shelvedLevel } from "./needs.ts";
import { discard, type Facts, jot, type Note, newId, noteOf } from "./store.ts";
import { words } from "./text.ts";
import { annotate, type Loaded, load, recover, save, setDeleted } from "./tracks.ts";

/** A killed tab loses at most about this much. */
const JOT_MS = 250;
/** A note is checked and filed once the hand has rested this long, which leaves the processor to the brush. */
const FILE_MS = 700;

type Snapshot = () => Bytes | Promise<Bytes>;

const fault = (message: string): Notice => ({ message, fault: true });
const UNOPENABLE = fault(words.saving.unopenable);

export class Draft {
  /** The document as it was opened, or null for a blank page. */
  readonly bytes: Bytes | null;
  /** Null until a blank page has been saved. */
  readonly card = signal<Card | null>(null);
  /** Whether there are changes that have not been filed. */
  readonly pending = signal(false);
  /** What the player should know about saving, until it is dismissed. */
  readonly remark = signal<Notice | null>(null);
  /** Whether the latest changes were dropped, because they could not be opened again. */
  readonly dropped = signal(false);
  /** Why the library does not list the track as it is on the screen, if that is because of something done elsewhere. */
  readonly stale = computed((): "changed" | "binned" | "deleted" | null => {
    const ours = this.card.value;
    if (!ours || this.pending.value) return null;
    const stored = this.needs.shelf.cards.value.find(({ id }) => id === ours.id);
    if (!stored) return "deleted";
    if (stored.writer !== ours.writer || stored.serial !== ours.serial) return "changed";
    return stored.deleted ? "binned" : null;
  });
  /** The document that `card` is for. */
  private filedBytes: Bytes | null;
  private id: string;
  private base: number;
  private writer = newId();
  private serial = 0;
  private races: boolean;
  private facts: Facts = {};
  private snapshot: Snapshot | null = null;
  private unfiled: Note | null = null;
  private jotted: Promise<void> = Promise.resolve();
  private filed: Promise<void> = Promise.resolve();
  private jotTimer: ReturnType<typeof setTimeout> | undefined;
  private fileTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly needs: LibraryNeeds,
    loaded: Loaded | null,
    remark: Notice | null = null,
  ) {
    this.bytes = loaded?.bytes ?? null;
    this.filedBytes = this.bytes;
    this.card.value = loaded?.card ?? null;
    this.id = loaded?.card.id ?? newId();
    this.base = loaded?.base ?? 0;
    this.races = loaded?.card.races ?? false;
    this.remark.value = loaded?.previous ? fault(words.saving.previous) : remark;
    needs.shelf.lastEdited = this.id;
    const { signal } = this.listening;
    addEventListener("pagehide", () => this.jot(), { signal });
    addEventListener("beforeunload", () => this.jot(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && void this.flush(), { signal });
  }

  /** Call at every change, during a stroke too. `snapshot` is called when it is time to save, or from `close`. */
  changed(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.pending.value = true;
    this.jotTimer ??= setTimeout(() => this.jot(), JOT_MS);
    this.fileSoon();
  }

  describe({ races, thumbnail }: { races?: boolean; thumbnail?: Blob }): void {
    if (races !== undefined) {
      this.races = races;
      this.facts.races = races;
    }
    this.filed = this.filed.then(async () => {
      const picture = await thumbnail?.arrayBuffer().catch(() => undefined);
      if (picture) this.facts.thumbnail = new Uint8Array(picture);
    });
    this.fileSoon();
  }

  /** Resolves when every change so far is in the library, or has failed to get there. It never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.fileTimer);
    this.jot();
    this.filed = this.filed.then(() => this.file());
    return this.filed;
  }

  /** Puts the track as it is on the screen back among the player's tracks, beside another tab's version if need be. */
  async reinstate(): Promise<void> {
    await this.flush();
    await this.needs.shelf.refresh();
    const { filedBytes } = this;
    if (this.stale.value === "binned") await setDeleted(this.needs.shelf, this.id, false);
    else if (this.stale.value && filedBytes) this.changed(() => filedBytes);
    await this.flush();
  }

  /** The track as it is on the screen, under its lasting id. */
  async level(): Promise<Level> {
    await this.reinstate();
    const level = shelvedLevel(this.needs, this.id);
    if (!level) throw new Error(this.card.value ? words.faults.gone : words.faults.blank);
    return level;
  }

  async document(): Promise<Bytes> {
    await this.flush();
    if (!this.filedBytes) throw new Error(words.faults.blank);
    return this.filedBytes;
  }

  dismissRemark(): void {
    this.remark.value = null;
  }

  /** Takes the last snapshot at once, so the document may be freed as soon as this returns. */
  close(): void {
    this.listening.abort();
    void this.flush();
  }

  private fileSoon(): void {
    clearTimeout(this.fileTimer);
    this.fileTimer = setTimeout(() => void this.flush(), FILE_MS);
  }

  private jot(): void {
    const { snapshot } = this;
    clearTimeout(this.jotTimer);
    this.jotTimer = undefined;
    this.snapshot = null;
    if (!snapshot) return;
    const take = async (): Promise<void> => {
      const bytes = await snapshot();
      const { id, writer, base, races } = this;
      this.unfiled = noteOf({ id, writer, base, races, bytes, serial: ++this.serial });
      // Filing meets the same trouble, and reports it.
      jot(this.unfiled).catch(() => {});
    };
    this.jotted = take().catch(() => {
      this.dropped.value = true;
      this.remark.value = UNOPENABLE;
    });
  }

  private async file(): Promise<void> {
    await this.jotted;
    const note = this.unfiled;
    this.unfiled = null;
    if (note) await this.fileNote(note);
    const { facts } = this;
    if (this.card.value && Object.keys(facts).length > 0) {
      this.facts = {};
      await annotate(this.needs.shelf, this.card.value, facts);
    }
    this.pending.value = this.snapshot !== null || this.unfiled !== null;
  }

  private async fileNote(note: Note): Promise<void> {
    try {
      const card = await save(this.needs.shelf, note, await inWorker("check", note.bytes));
      this.card.value = card;
      this.filedBytes = note.bytes;
      this.dropped.value = false;
      if (this.remark.value === UNOPENABLE) this.remark.value = null;
      if (card.id !== note.id) {
        this.remark.value = { message: words.saving.copied(card.name), fault: false };
        // The revision that was opened is the original's, and another tab may bring the copy to the same number.
        this.base = 0;
      }
      if (this.needs.shelf.lastEdited === this.id) this.needs.shelf.lastEdited = card.id;
      this.id = card.id;
    } catch (error) {
      const unopenable = failedAs(error, "damaged") || failedAs(error, "newer");
      this.dropped.value = unopenable;
      this.remark.value = unopenable ? UNOPENABLE : fault(messageOf(error));
      if (unopenable) await discard(note).catch(() => {});
      else this.unfiled ??= note;
    }
  }
}

let current: Draft | null = null;

async function latest(needs: LibraryNeeds): Promise<Draft> {
  const [card] = needs.shelf.cards.value
    .filter((each) => !each.deleted)
    .sort((a, b) => b.changed.localeCompare(a.changed));
  try {
    return new Draft(needs, card ? await load(needs.shelf, card.id) : null);
  } catch (error) {
    return new Draft(needs, null, fault(words.faults.notOpened(card?.name ?? "", messageOf(error))));
  }
}

async function draftOf(needs: LibraryNeeds, opening: Opening): Promise<Draft> {
  const stored = async (id: string, remark: Notice | null = null): Promise<Draft> =>
    new Draft(needs, await load(needs.shelf, id), remark);
  switch (opening.kind) {
    case "blank":
      return new Draft(needs, null);
    case "last":
      return latest(needs);
    case "track":
      return stored(opening.id);
    case "level":
      return stored(opening.level.track?.kept ? opening.level.track.id : (await remix(needs, opening.level)).id);
    case "drawOver":
      return stored((await drawOver(needs, opening.level)).id);
    case "files": {
      const { first, remark } = await addFiles(needs, opening.files);
      return stored(first.id, remark);
    }
  }
}

/** Rejects with a message for the player, and leaves the draft that was open as it is. */
export async function openDraft(needs: LibraryNeeds, opening: Opening): Promise<Draft> {
  await current?.flush();
  await recover(needs.shelf);
  await needs.shelf.refresh();
  current = await draftOf(needs, opening);
  return current;
}
