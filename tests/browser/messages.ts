// What the engine can say, read from its sources. See src/core/say.hpp.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const SOURCES = resolve(import.meta.dirname, "../../src");
const LITERAL = /"(?:[^"\\\n]|\\.)*"/g;
const MESSAGE = new RegExp(`\\b(?:say\\(|Phrase\\{)\\s*"([\\w.]+)",((?:\\s*${LITERAL.source})+)`, "g");
/** Only `apron` or the build reaches these, and they speak English. */
const NEVER_SHOWN = /^(cli\/|app\/declare\/|ai\/persona|game\/career_file|game\/leaderboard|app\/server\/|view\/sdl\/)/;
/** A fault in a compiled-in file, and a comment that is written into an INI file. */
const FOR_FILES = /needs a comment on the line above|^"; /;
/** Three words or more, or a sentence's opening two. */
const PROSE = /[a-z]{2,} [a-z]+ [a-z]{2,}|^"[A-Z][a-z]+ [a-z]+ /;

/** Assertions, a quotation mark as a character, and what a text is compared with. */
const NOT_SAID = new RegExp(`(?:assert|refuse_asset)\\([^;]*;|'\\\\?"'|[!=]= ${LITERAL.source}`, "g");

function sources(): { file: string; code: string }[] {
  return readdirSync(SOURCES, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => ({ file, code: readFileSync(join(SOURCES, file), "utf8").replace(/(^|\s)\/\/ .*/g, "") }));
}

/** The English of each code. */
export function engineMessages(): Record<string, string> {
  const joined = (literals: string): string => (literals.match(LITERAL) ?? []).map((part) => JSON.parse(part)).join("");
  const found = sources().flatMap(({ code }) => [...code.matchAll(MESSAGE)]);
  return Object.fromEntries(found.map(([, code, english = ""]) => [code, joined(english)]));
}

/** Prose that could reach a player without a code to translate it by. */
export function uncodedProse(): string[] {
  return sources()
    .filter(({ file }) => !NEVER_SHOWN.test(file))
    .flatMap(({ file, code }) => {
      const rest = code.replace(MESSAGE, "").replace(NOT_SAID, "");
      return (rest.match(LITERAL) ?? [])
        .filter((words) => PROSE.test(words) && !FOR_FILES.test(words))
        .map((words) => `${file}: ${words}`);
    });
}
