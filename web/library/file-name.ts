/** At four bytes each, well within the 255 that file systems allow. */
const MOST_LETTERS = 48;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\p{N}|lpt\p{N})$/u;

/** A track's name as a file or folder name that is safe everywhere: its letters and digits, joined by hyphens. */
export function fileName(name: string): string {
  const parts =
    name
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const joined = [...parts.join("-")].slice(0, MOST_LETTERS).join("").replace(/-$/, "");
  // "track.png" and "art.png" have their own meanings in a level folder.
  if (WINDOWS_DEVICE.test(joined) || joined === "track" || joined === "art") return `${joined}-1`;
  return joined || "untitled";
}
