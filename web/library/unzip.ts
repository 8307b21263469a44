// A zip's pictures and settings, as a worker unpacks them. Nothing is ever written under the names in it.
import { unzipSync } from "fflate";
import type { Bytes } from "../engine/exports.ts";
import { isLevelIni } from "../levels/listing.ts";

const isPicture = (name: string): boolean => /\.(png|bmp|jpe?g|webp|gif|svg|avif|heic)$/i.test(name);
const nameOf = (path: string): string => path.replace(/.*[/\\]/s, "");

/** The files of each folder. */
export async function unzip(zip: File, mostBytes: number): Promise<File[][] | "bad" | "large"> {
  let total = 0;
  let entries: Record<string, Uint8Array>;
  try {
    entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
      filter: ({ name: path, size, originalSize }) => {
        const name = nameOf(path);
        if (name.startsWith(".") || !(isPicture(name) || isLevelIni(name))) return false;
        total += Math.max(size, originalSize);
        return total <= mostBytes;
      },
    });
  } catch {
    return "bad";
  }
  if (total > mostBytes) return "large";
  const folders = new Map<string, File[]>();
  for (const [path, content] of Object.entries(entries)) {
    const folder = path.slice(0, -nameOf(path).length);
    folders.set(folder, [...(folders.get(folder) ?? []), new File([content as Bytes], nameOf(path))]);
  }
  return [...folders.values()];
}
