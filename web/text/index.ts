// Everything that the page says, in the player's language. A module that imports this runs once the words are here.
import { type Catalogue, catalogue as english } from "./en/index.ts";
import { type Language, wantedLanguage } from "./language.ts";

export type Translations<Words> = Record<Exclude<Language, "en">, () => Promise<Words>>;

const wanted = wantedLanguage();

/**
 * Downloads the one translation that is wanted, and falls back on the English if that fails. A screen that is loaded
 * late calls this for its own words, which keeps them out of the first download.
 */
export async function translated<Words>(inEnglish: Words, translations: Translations<NoInfer<Words>>): Promise<Words> {
  return wanted === "en" ? inEnglish : translations[wanted]().catch(() => inEnglish);
}

export const text: Catalogue = await translated(english, {
  de: async () => (await import("./de/index.ts")).catalogue,
  fr: async () => (await import("./fr/index.ts")).catalogue,
  es: async () => (await import("./es/index.ts")).catalogue,
  pt: async () => (await import("./pt/index.ts")).catalogue,
});

/** The language that `text` is in. */
export const language: Language = text === english ? "en" : wanted;

/** The entry for a name that comes from the engine or from a file, if there is one. */
export function entry<Value>(entries: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
