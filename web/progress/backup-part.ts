// What a feature must say about its own stored things for a backup to hold them.
import { text } from "../text/index.ts";
import { chosenLanguage, firstKnown, offerLanguage } from "../text/language.ts";
import { orNull, string } from "./readers.ts";

export interface Restored {
  /** How many entries were added or bettered. */
  changes: number;
  /** Sentences for the player. */
  remarks: string[];
}

export interface BackupPart {
  /** In the file, and never changed. */
  name: string;
  /** Of its data. A part of a later version is left out, and the player is told. */
  version: number;
  /** JSON data, and sentences that say what is not in it. It must not reject. */
  write(): Promise<{ data: unknown; remarks: string[] }>;
  /**
   * Checks the data with readers.ts, and changes nothing. The function that it gives is called once the whole file has
   * passed. That adds what is missing or better, replaces nothing else, and must not reject.
   */
  read(data: unknown, path: string, version: number): () => Promise<Restored>;
}

export const languagePart: BackupPart = {
  name: "language",
  version: 1,
  write: async () => ({ data: chosenLanguage() ?? null, remarks: [] }),
  read(data, path) {
    const language = firstKnown([orNull(string)(data, path)]);
    return async () =>
      language && offerLanguage(language)
        ? { changes: 1, remarks: [text.progress.language] }
        : { changes: 0, remarks: [] };
  },
};
