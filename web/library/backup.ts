// The player's tracks into and out of a backup. own-tracks.ts has the part, which loads this.

import type { Restored } from "../progress/index.ts";
import { toBase64 } from "../progress/readers.ts";
import type { BackedUpTrack } from "./cards.ts";
import { inWorker } from "./document-worker.ts";
import { withPicture } from "./pictures.ts";
import type { Shelf } from "./shelf.ts";
import { amend, readPicture } from "./store.ts";
import { words } from "./text.ts";
import { add, documentOf, recover, setDeleted, twinOf } from "./tracks.ts";

/** With those in the bin. */
export async function backUpTracks(shelf: Shelf): Promise<{ data: unknown; remarks: string[] }> {
  await recover(shelf);
  const data: unknown[] = [];
  const missing = shelf.strangers.value.map(({ id }) => id);
  for (const card of shelf.cards.value) {
    const { id, name, created, changed, deleted, races } = card;
    const bytes = await documentOf(shelf, id).catch(() => null);
    const picture = await readPicture(card).catch(() => null);
    const extra = picture && { picture: { ...picture, png: toBase64(picture.png) } };
    if (bytes) data.push({ id, name, created, changed, deleted, races, bytes: toBase64(bytes), ...extra });
    else missing.push(name);
  }
  return { data, remarks: missing.length > 0 ? [words.backup.notExported(missing.join(", "))] : [] };
}

export async function restoreTracks(shelf: Shelf, tracks: BackedUpTrack[]): Promise<Restored> {
  let changes = 0;
  const beside: string[] = [];
  const refused: string[] = [];
  for (const { id, name, created, changed, deleted, races, bytes, picture } of tracks) {
    try {
      const checked = await inWorker("check", bytes);
      const taken = shelf.cards.value.some((card) => card.id === id);
      const twin = taken && (await twinOf(shelf, checked, id));
      if (twin && (deleted || !twin.deleted)) continue;
      const card = await withPicture(shelf, await add(shelf, checked, races, id), picture);
      changes++;
      if (twin) continue;
      if (card.id !== id) beside.push(name);
      if (deleted) await setDeleted(shelf, card.id, true);
      if (!shelf.held.value[card.id]) await amend(card.id, { created, changed });
    } catch {
      refused.push(name);
    }
  }
  await shelf.announce();
  const remarks = beside.length > 0 ? [words.backup.beside(beside.join(", "))] : [];
  if (refused.length > 0) remarks.push(words.backup.notImported(refused.join(", ")));
  const [held] = Object.values(shelf.held.value);
  if (held) remarks.push(held.full ? words.saving.full : words.saving.forbidden);
  return { changes, remarks };
}
