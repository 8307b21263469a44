// The levels on offer: those under levels/, and pictures that the player brings.

import { AS_DRAWN, type Bytes, type Engine, type ReadOptions, type Report } from "../engine/exports.ts";
import { download } from "../platform/download.ts";
import { text } from "../text/index.ts";
import type { LevelFiles } from "./jobs.ts";
import { isArt, isTrackPicture, type ListedLevel, pathOf } from "./listing.ts";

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

/** What the inspector or a replay has to say about how a level is read. */
export type Corrections = Omit<ReadOptions, "reverse" | "mirror">;
export const NO_CORRECTIONS: Corrections = AS_DRAWN;

export interface Level {
  id: string;
  version: string;
  name: string;
  difficulty: number | null;
  cup: number;
  /** Not shipped: a picture that the player has brought, or a track made in the editor. */
  own: boolean;
  track?: MadeTrack;
  /** The author's, from the inspector. */
  corrections?: Corrections;
  /** Of a dropped picture that has no art.png: whether it is its own art. */
  ownArt?: boolean;
  /** Of a real circuit: its size, and the same circuit at the other one. */
  circuit?: { racingSize: boolean; resized(): Level };
  files(report?: Report): Promise<LevelFiles>;
}

/** The shelf of the levels that are in no cup. */
export const NO_CUP = 0;
/** The shelf of the player's library. Saved progress knows its cup by this number. */
export const OWN_CUP = 100;

export const trackLevelId = (id: string): string => `track/${id}`;

const UNRATED = 99;
const SHIPPED = "levels/";
const LISTING_NAME = "levels/index.json";

/** Its folder, or nothing for a player's own. */
export const shippedId = (level: Level): string => (level.own ? "" : level.id.slice(SHIPPED.length));

function listedLevel(engine: Engine, listed: ListedLevel): Level {
  const { folder, picture, settings = "", carried, art, version } = listed;
  const bytesOf = (latin1: string): Bytes => Uint8Array.from(latin1, (byte) => byte.charCodeAt(0));
  const ini = bytesOf(settings);
  const get = (name: string): Promise<File> => download(pathOf(listed, name), `${folder}/${name}`);
  const files = async (): Promise<LevelFiles> => {
    const [pictureFile, artFile] = await Promise.all([get(picture), art ? get(art) : undefined]);
    return { defaultName: folder, picture: pictureFile, ini: new File([ini], "level.ini"), art: artFile };
  };
  const { name, difficulty, cup } = engine.readLevelIni(bytesOf(carried ?? settings));
  return { id: SHIPPED + folder, version, name: name ?? folder, difficulty, cup: cup ?? NO_CUP, own: false, files };
}

/** Cup by cup, easiest first. */
export async function listLevels(engine: Engine): Promise<Level[]> {
  const json = await (await download(LEVEL_LISTING, LISTING_NAME)).text();
  let listing: ListedLevel[];
  try {
    listing = JSON.parse(json);
  } catch (cause) {
    throw new Error(text.errors.damaged(LISTING_NAME), { cause });
  }
  const levels = listing.map((entry) => listedLevel(engine, entry));
  const shelf = (level: Level): number => (level.cup === NO_CUP ? UNRATED : level.cup);
  return levels.sort(
    (a, b) =>
      shelf(a) - shelf(b) || (a.difficulty ?? UNRATED) - (b.difficulty ?? UNRATED) || a.name.localeCompare(b.name),
  );
}

/** What a file picker offers for a track. */
export const TRACK_FILES = "image/*,.heic,.ini,.zip,.gpx,.geojson,.json,.csv";

export const isZip = (file: File): boolean => /\.zip$/i.test(file.name);

export const isCircuit = (file: File): boolean => /\.(gpx|geojson|json|csv|tsv|kml|tcx)$/i.test(file.name);

let filesOpened = 0;

/** A level that is made of that file, for this visit. Its files are made once, when they are first wanted. */
export function levelFrom(file: File, make: (name: string) => Promise<LevelFiles>): Level {
  const name = file.name.replace(/\.[^.]*$/, "") || file.name;
  let files: LevelFiles | undefined;
  return {
    id: "own",
    version: String(++filesOpened),
    name,
    difficulty: null,
    cup: NO_CUP,
    own: true,
    files: async () => (files ??= await make(name)),
  };
}

/** The level that these files make, or null if none of them can be its picture. */
export function ownLevel(chosen: File[]): Level | null {
  const ini = chosen.find((file) => /\.ini$/i.test(file.name));
  const others = chosen.filter((file) => !/\.ini$/i.test(file.name));
  const picture =
    others.find((file) => isTrackPicture(file.name)) ??
    others.find((file) => file.type.startsWith("image/") && !isArt(file.name)) ??
    others.find((file) => !isArt(file.name)) ??
    others[0];
  if (!picture) return null;
  const art = others.find((file) => file !== picture && isArt(file.name));
  const level = levelFrom(picture, async (defaultName) => {
    const { readable } = await import("./convert.ts");
    return { defaultName, picture: await readable(picture), ini, art };
  });
  return art ? level : { ...level, ownArt: false };
}

/** The same picture, as its own art or not. */
export function withOwnArt(level: Level, ownArt: boolean): Level {
  const files = async (): Promise<LevelFiles> => {
    const plain = await level.files();
    return { ...plain, art: ownArt ? plain.picture : undefined };
  };
  return { ...level, ownArt, files };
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
