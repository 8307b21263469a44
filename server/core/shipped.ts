// The shipped levels, as they are on the disk now.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isLevelIni, isTrackPicture } from "../../web/levels/listing.ts";
import type { TrackFiles } from "../../web/online/protocol.ts";
import { settings } from "../settings.ts";

const root = settings.APRON_LEVELS;

function pathsOf(id: string): { picture?: string; ini?: string } {
  const names = readdirSync(join(root, id));
  const [picture, ini] = [isTrackPicture, isLevelIni].map((test) => names.find(test));
  return { picture: picture && join(root, id, picture), ini: ini && join(root, id, ini) };
}

const folders = (): string[] =>
  readdirSync(root, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

export const shippedIds = (): string[] => folders().filter((id) => pathsOf(id).picture);

/** Null unless it is one. `stamp` changes when a file does. */
export function shippedLevel(id: string): { stamp: string; files(): TrackFiles } | null {
  const { picture, ini } = folders().includes(id) ? pathsOf(id) : {};
  if (!picture) return null;
  const read = (path?: string): Uint8Array<ArrayBuffer> => new Uint8Array(path ? readFileSync(path) : []);
  return {
    stamp: [picture, ini].map((path) => path && statSync(path).mtimeMs).join(),
    files: () => ({ picture: read(picture), ini: read(ini) }),
  };
}
