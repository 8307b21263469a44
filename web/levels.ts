// The levels on offer: those under levels/, and pictures that the player brings.
import { download } from "./download.ts";
import type { Engine } from "./engine.ts";
import type { LevelFiles } from "./jobs.ts";
import { isArt, isTrackPicture, LISTING_PATH, type ListedLevel } from "./listing.ts";
import type { Bytes } from "./replay/engine.ts";
import { NO_CUP } from "./shelves.ts";
import { text } from "./text.ts";

/** A track made in the editor. */
export interface MadeTrack {
  /** Its records and ghosts are filed under this, whatever it is called. */
  id: string;
  /** In the player's library, as against on a visit from a link. */
  kept: boolean;
  /** As far as is known before it is read. */
  races: boolean;
  document(): Promise<Bytes>;
}

export interface Level {
  id: string;
  version: string;
  name: string;
  difficulty: number | null;
  cup: number;
  /** Not shipped: a picture that the player has brought, or a track made in the editor. */
  own: boolean;
  track?: MadeTrack;
  files(): Promise<LevelFiles>;
}

const UNRATED = 99;
const SHIPPED = "levels/";

/** Its folder, or nothing for a player's own. */
export const shippedId = (level: Level): string => (level.own ? "" : level.id.slice(SHIPPED.length));

async function listedLevel(engine: Engine, { folder, picture, ini, art, version }: ListedLevel): Promise<Level> {
  const get = (name: string): Promise<File> =>
    download(`levels/${encodeURIComponent(folder)}/${name}?v=${version}`, `${folder}/${name}`);
  const files = async (): Promise<LevelFiles> => {
    const [pictureFile, iniFile, artFile] = await Promise.all([
      get(picture),
      ini ? get(ini) : undefined,
      art ? get(art) : undefined,
    ]);
    return { defaultName: folder, picture: pictureFile, ini: iniFile, art: artFile };
  };
  // A level whose settings do not arrive is still listed. Choosing it asks again, and reports the failure.
  const settings = ini ? await get(ini).catch(() => null) : null;
  const { name, difficulty, cup } = engine.readLevelIni(new Uint8Array((await settings?.arrayBuffer()) ?? []));
  return { id: SHIPPED + folder, version, name: name ?? folder, difficulty, cup: cup ?? NO_CUP, own: false, files };
}

/** Cup by cup, easiest first. */
export async function listLevels(engine: Engine): Promise<Level[]> {
  const json = await (await download(LISTING_PATH, LISTING_PATH)).text();
  let listing: ListedLevel[];
  try {
    listing = JSON.parse(json);
  } catch (cause) {
    throw new Error(text.errors.damaged(LISTING_PATH), { cause });
  }
  const levels = await Promise.all(listing.map((entry) => listedLevel(engine, entry)));
  const shelf = (level: Level): number => (level.cup === NO_CUP ? UNRATED : level.cup);
  return levels.sort(
    (a, b) =>
      shelf(a) - shelf(b) || (a.difficulty ?? UNRATED) - (b.difficulty ?? UNRATED) || a.name.localeCompare(b.name),
  );
}

let picturesOpened = 0;

/** The level that these files make, or null if none of them can be its picture. */
export function ownLevel(chosen: File[]): Level | null {
  const ini = chosen.find((file) => /\.ini$/i.test(file.name));
  const others = chosen.filter((file) => !/\.ini$/i.test(file.name));
  const picture =
    others.find((file) => isTrackPicture(file.name)) ??
    others.find((file) => file.type.startsWith("image/") && !isArt(file.name)) ??
    others[0];
  if (!picture) return null;
  const art = others.find((file) => file !== picture && isArt(file.name));
  const name = picture.name.replace(/\.[^.]*$/, "") || picture.name;
  const files = { defaultName: name, picture, ini, art };
  return {
    id: "own",
    version: String(++picturesOpened),
    name,
    difficulty: null,
    cup: NO_CUP,
    own: true,
    files: async () => files,
  };
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
    folder.createReader().readEntries(resolve, reject),
  );
  const files = entries.filter((entry): entry is FileSystemFileEntry => entry.isFile);
  return Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))));
}

/** The files of a drop. A dropped folder stands for the files in it. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const files = [...transfer.files];
  const entry = transfer.items[0]?.webkitGetAsEntry();
  return entry?.isDirectory ? filesIn(entry as FileSystemDirectoryEntry).catch(() => files) : files;
}
