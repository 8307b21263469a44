// Which language the page speaks: the address's `?lang=`, else the player's choice, else the browser's.

/** Each under its own name. */
export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français", es: "Español", pt: "Português" };
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "apron-rush/language/1";
const PARAMETER = "lang";

/** The first of the tags, such as "de-AT", that has a catalogue. */
export function firstKnown(tags: readonly (string | null)[]): Language | undefined {
  return tags
    .map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "")
    .find((code): code is Language => Object.hasOwn(LANGUAGES, code));
}

function stored(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** Undefined while it is left to the browser. */
export function chosenLanguage(): Language | undefined {
  return firstKnown([new URLSearchParams(location.search).get(PARAMETER), stored()]);
}

/** A worker and the build have no player to ask, and speak English. */
export function wantedLanguage(): Language {
  return typeof document === "undefined" ? "en" : (chosenLanguage() ?? firstKnown(navigator.languages) ?? "en");
}

/** Stores it for the next load, unless the player has chosen one here. Returns whether it did. */
export function offerLanguage(language: Language): boolean {
  if (stored()) return false;
  try {
    localStorage.setItem(STORAGE_KEY, language);
    return true;
  } catch {
    return false;
  }
}

/** Loads the page again in that language, or in the browser's. If storage is refused, the address carries the choice. */
export function chooseLanguage(language: Language | undefined): void {
  const address = new URL(location.href);
  address.searchParams.delete(PARAMETER);
  try {
    if (language) localStorage.setItem(STORAGE_KEY, language);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    if (language) address.searchParams.set(PARAMETER, language);
  }
  history.replaceState(history.state, "", address);
  location.reload();
}
