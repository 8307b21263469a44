// The words for the tuning bench's table. A translation is downloaded when the bench is first opened.
import { signal } from "@preact/signals";
import type { TuningRow } from "../engine/exports.ts";
import { tuning as english } from "../text/en/tuning.ts";
import { entry, translated } from "../text/index.ts";

const words = signal(english);

export async function fetchTuningWords(): Promise<void> {
  words.value = await translated(english, {
    de: async () => (await import("../text/de/tuning.ts")).tuning,
    fr: async () => (await import("../text/fr/tuning.ts")).tuning,
    es: async () => (await import("../text/es/tuning.ts")).tuning,
    pt: async () => (await import("../text/pt/tuning.ts")).tuning,
  });
}

export const spaced = (name: string): string => name.replaceAll("_", " ");

/** A section, a choice or a unit. */
export function termFor(name: string): string {
  return entry(words.value.terms, name) ?? spaced(name);
}

export function wordsFor({ section, key, meaning }: TuningRow): [name: string, meaning: string] {
  return entry(words.value.rows, `${section}.${key}`) ?? [spaced(key), meaning];
}
