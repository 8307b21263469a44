// Out of the library, as files.
import { strToU8, type Zippable, zipSync } from "fflate";
import type { Bytes } from "../engine/exports.ts";
import { inWorker } from "./document-worker.ts";
import { fileName } from "./file-name.ts";
import { artOf } from "./pictures.ts";
import type { Shelf } from "./shelf.ts";
import { documentOf } from "./tracks.ts";

/** A PNG is compressed already. */
const zipOf = (entries: Zippable, name: string): File =>
  new File([zipSync(entries, { level: 0 }) as Bytes], `${name}.zip`, { type: "application/zip" });

export async function pngOf(bytes: Bytes): Promise<File> {
  const { picture, name } = await inWorker("level", { bytes, whole: true });
  return new File([picture], `${fileName(name)}.png`, { type: "image/png" });
}

const artEntry = async (folder: string, art: File | undefined): Promise<Zippable> =>
  art ? { [`${folder}/art.png`]: new Uint8Array(await art.arrayBuffer()) } : {};

export async function folderOf(bytes: Bytes, art?: File): Promise<File> {
  const { picture, ini, name } = await inWorker("level", { bytes, whole: true });
  const folder = fileName(name);
  return zipOf(
    { [`${folder}/track.png`]: picture, [`${folder}/level.ini`]: strToU8(ini), ...(await artEntry(folder, art)) },
    folder,
  );
}

/** Every track that is not in the bin, and the names of those that could not be opened. */
export async function backupOf(shelf: Shelf): Promise<{ zip: File; missing: string[] }> {
  const entries: Zippable = {};
  const missing: string[] = [];
  for (const card of shelf.cards.value.filter(({ deleted }) => !deleted)) {
    const { id, name } = card;
    try {
      const { picture } = await inWorker("level", { bytes: await documentOf(shelf, id), whole: true });
      const stem = `${fileName(name)}.${fileName(id)}`;
      const art = await artOf(card);
      Object.assign(entries, { [art ? `${stem}/${stem}.png` : `${stem}.png`]: picture }, await artEntry(stem, art));
    } catch {
      missing.push(name);
    }
  }
  return { zip: zipOf(entries, `apron-rush-tracks-${new Date().toISOString().slice(0, 10)}`), missing };
}
