// What the server and the page agree on about levels/.
import { LIMITS } from "../generated/exports.ts";

/** One folder. Each picture is a name within it. */
export interface ListedLevel {
  folder: string;
  picture: string;
  art?: string;
  /** The bytes of its level.ini, one to a character. */
  settings?: string;
  /** Those of the one that its picture carries, if that is to be used instead. */
  carried?: string;
  /** Changes whenever one of the files does. */
  version: string;
}

export const pathOf = ({ version, folder }: ListedLevel, picture: string): string =>
  `levels/${version}/${encodeURIComponent(folder)}/${picture}`;

/** What the development server sends when anything under levels/ is saved. */
export const LEVELS_CHANGED = "apron:levels-changed";

export const MOST_FILE_MEGABYTES = LIMITS.pictureBytes / 2 ** 20;

export const isTrackPicture = (name: string): boolean => /^track\.(png|bmp|jpe?g)$/i.test(name);
export const isLevelIni = (name: string): boolean => /^level\.ini$/i.test(name);
export const isArt = (name: string): boolean => /^art\.png$/i.test(name);
