// Everything that the page says, in the player's language. A module that imports this runs once the words are here.
import { type Catalogue, catalogue as english } from "./en/index.ts";
import { type Language, wantedLanguage } from "./language.ts";

export type Translations<Words> = Record<Exclude<Language, "en">, () => Promise<Words>>;

const wanted = wantedLanguage();

/** The words of the screens that are loaded late. Their English comes with them. */
interface Late {
  library: typeof import("./en/library.ts").library;
  drawing: typeof import("./en/drawing.ts").drawing;
  online: typeof import("./en/online.ts").online;
  rebinding: typeof import("./en/rebinding.ts").rebinding;
  boards: typeof import("./en/boards.ts").boards;
}

/**
 * Downloads the one translation that is wanted, and falls back on the English if that fails. WebKit throws at the
 * second of two imports that meet in a module which is awaiting this, so only this one may at its top level.
 */
export async function translated<Words>(inEnglish: Words, translations: Translations<NoInfer<Words>>): Promise<Words> {
  return wanted === "en" ? inEnglish : translations[wanted]().catch(() => inEnglish);
}

const spoken = await translated<{ catalogue: Catalogue; late?: Late }>(
  { catalogue: english },
  {
    de: () => import("./de/index.ts"),
    fr: () => import("./fr/index.ts"),
    es: () => import("./es/index.ts"),
    pt: () => import("./pt/index.ts"),
  },
);

export const text = spoken.catalogue;
/** Nothing in English. */
export const { late } = spoken;

/** The language that `text` is in. */
export const language: Language = text === english ? "en" : wanted;

/** The entry for a name that comes from the engine or from a file, if there is one. */
export function entry<Value>(entries: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(entries, name) ? entries[name] : undefined;
}
