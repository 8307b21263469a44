// Has an engine word its messages from a catalogue. See src/core/say.hpp.
import type { Speaker } from "../generated/exports.ts";

/** Plain data, so that it can be sent to a worker. */
export interface Wording {
  locale: string;
  /** By code. `{0}` is the message's first word, and `{0|lap|laps}` is whichever of the two goes with that number. */
  phrases: Record<string, string>;
}

export function worded({ locale, phrases }: Wording, code: string, words: string[]): string | undefined {
  if (!Object.hasOwn(phrases, code)) return undefined;
  return phrases[code]?.replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?\}/g, (_, index: string, one?: string, many = "") => {
    const word = words[Number(index)] ?? "";
    if (one === undefined) return word;
    return new Intl.PluralRules(locale).select(Number(word.replace(",", "."))) === "one" ? one : many;
  });
}

export function speak(engine: Speaker, wording: Wording): void {
  if (Object.keys(wording.phrases).length === 0) return;
  engine.setWording((code, words) => worded(wording, code, words), (0.5).toLocaleString(wording.locale).charAt(1));
}
