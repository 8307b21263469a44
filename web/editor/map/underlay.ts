// The track's picture, as the map shows it.
import { computed, effect, signal } from "@preact/signals";
import type { Draft } from "../../library/index.ts";
import type { Shelf } from "../../library/shelf.ts";
import { readPicture } from "../../library/store.ts";

export class Underlay {
  /** The draft's own card does not follow a change of picture. */
  readonly card = computed(() => this.shelf.cards.value.find(({ id }) => id === this.draft.card.value?.id));
  /** Null while there is none to show. */
  readonly bitmap = signal<ImageBitmap | null>(null);

  constructor(
    private readonly shelf: Shelf,
    private readonly draft: Draft,
  ) {}

  /** Gives the function that stops it. */
  follow(): () => void {
    const shown = computed(() => this.card.value?.picture?.use !== "hidden" && this.card.value?.picture?.stamp);
    const show = async (stamp: unknown): Promise<void> => {
      const card = this.card.peek();
      const picture = stamp && card ? await readPicture(card) : null;
      const bitmap = picture && (await createImageBitmap(new Blob([picture.png])));
      if (stamp === shown.peek()) this.bitmap.value = bitmap;
    };
    // A picture that cannot be read is no reason not to draw.
    return effect(() => void show(shown.value).catch(() => {}));
  }
}
