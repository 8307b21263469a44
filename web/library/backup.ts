// The player's tracks into and out of a backup. own-tracks.ts has the part, which loads this.
import type { App } from "../app/app.ts";
import type { Restored } from "../progress/index.ts";
import { toBase64 } from "../progress/readers.ts";
import type { BackedUpTrack } from "./cards.ts";
import { inWorker } from "./document-worker.ts";
import { amend } from "./store.ts";
import { words } from "./text.ts";
import { add, documentOf, recover, setDeleted, twinOf } from "./tracks.ts";

/** With those in the bin. */
export async function backUpTracks(app: App): Promise<{ data: unknown; remarks: string[] }> {
  await recover(app);
  const data: unknown[] = [];
  const missing = app.own.strangers.value.map(({ id }) => id);
  for (const { id, name, created, changed, deleted, races } of app.own.cards.value) {
    const bytes = await documentOf(app, id).catch(() => null);
    if (bytes) data.push({ id, name, created, changed, deleted, races, bytes: toBase64(bytes) });
    else missing.push(name);
  }
  return { data, remarks: missing.length > 0 ? [words.backup.notExported(missing.join(", "))] : [] };
}

export async function restoreTracks(app: App, tracks: BackedUpTrack[]): Promise<Restored> {
  let changes = 0;
  const beside: string[] = [];
  const refused: string[] = [];
  for (const { id, name, created, changed, deleted, races, bytes } of tracks) {
    try {
      const checked = await inWorker("check", bytes);
      const taken = app.own.cards.value.some((card) => card.id === id);
      const twin = taken && (await twinOf(app, checked, id));
      if (twin && (deleted || !twin.deleted)) continue;
      const card = await add(app, checked, races, id);
      changes++;
      if (twin) continue;
      if (card.id !== id) beside.push(name);
      if (deleted) await setDeleted(app, card.id, true);
      if (!app.own.held.value[card.id]) await amend(card.id, { created, changed });
    } catch {
      refused.push(name);
    }
  }
  await app.own.announce();
  const remarks = beside.length > 0 ? [words.backup.beside(beside.join(", "))] : [];
  if (refused.length > 0) remarks.push(words.backup.notImported(refused.join(", ")));
  const [held] = Object.values(app.own.held.value);
  if (held) remarks.push(held.full ? words.saving.full : words.saving.forbidden);
  return { changes, remarks };
}
