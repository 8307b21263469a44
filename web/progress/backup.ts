// One file that holds the save and every other part of what a player has. See docs/formats/storage.md.
import { text } from "../text/index.ts";
import type { Restored } from "./backup-part.ts";
import { printSave, readSaveFile } from "./format.ts";
import { list, SaveError, shape, string, whole } from "./readers.ts";
import type { Progress } from "./store.ts";

type Source = Pick<Progress, "backupParts" | "exported" | "import">;

export interface Outcome {
  ok: boolean;
  message: string;
}

const MAX_PARTS = 1000;
const readParts = list(
  shape({ name: string, version: whole(1, Number.MAX_SAFE_INTEGER), data: (value): unknown => value }),
  MAX_PARTS,
);

export async function writeBackup(progress: Source): Promise<{ json: string; remarks: string[] }> {
  const parts: unknown[] = [];
  const remarks: string[] = [];
  for (const part of progress.backupParts) {
    const written = await part.write();
    parts.push({ name: part.name, version: part.version, data: written.data });
    remarks.push(...written.remarks);
  }
  return { json: `${printSave(progress.exported(), parts)}\n`, remarks };
}

/** A file with a bad field changes nothing. */
export async function restoreBackup(progress: Source, file: File): Promise<Outcome> {
  try {
    const { save, parts } = await readSaveFile(file);
    const steps = readParts(parts, "parts").map(({ name, version, data }, i): (() => Promise<Restored>) => {
      const part = progress.backupParts.find((known) => known.name === name && known.version >= version);
      if (part) return part.read(data, `parts[${i}].data`, version);
      return async () => ({ changes: 0, remarks: [text.progress.newerPart(name)] });
    });
    let changes = progress.import(save);
    const remarks: string[] = [];
    for (const step of steps) {
      const restored = await step();
      changes += restored.changes;
      remarks.push(...restored.remarks);
    }
    return { ok: true, message: [text.progress.imported(changes), ...remarks].join(" ") };
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    return { ok: false, message: text.progress.refused(file.name, error.message) };
  }
}
