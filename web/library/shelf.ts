// The cards of the player's tracks, as this tab knows them.
import { computed, signal } from "@preact/signals";
import { openChannel } from "../platform/channel.ts";
import { type Card, DATABASE, readCards, type Stranger } from "./cards.ts";
import type { Note } from "./store.ts";

/** Work that storage would not take. */
export interface Held {
  card: Card;
  note: Note;
  /** As the document has it. */
  name: string;
  /** As against forbidden. */
  full: boolean;
}

export class Shelf {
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
  /** The track that the menu is to show when the editor closes. */
  lastEdited: string | null = null;
  private readonly otherTabs = openChannel(DATABASE);

  constructor() {
    this.otherTabs?.addEventListener("message", () => void this.refresh());
    addEventListener("beforeunload", (event) => {
      if (Object.values(this.held.value).some(({ card }) => !card.deleted)) event.preventDefault();
    });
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
}
