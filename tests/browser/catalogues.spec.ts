// Every language says all that the English and the engine say, in words of its own. No browser is needed.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { firstKnown, LANGUAGES } from "../../web/text/language.ts";
import { worded } from "../../web/text/wording.ts";
import { engineMessages, uncodedProse } from "./messages.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const TEXT = join(ROOT, "web/text");
const TRANSLATIONS = Object.entries(LANGUAGES).filter(([language]) => language !== "en");
/** Their English is in the engine, and they have tests of their own. */
const ENGINE_PARTS = ["engine.ts", "tuning.ts"];
/** Each stands for whatever a function of a catalogue takes. */
const SAMPLES = [2, "2", ["2"]];

const part = (language: string, file: string) => import(join(TEXT, language, file));
const gaps = (pattern: string) => [...new Set([...pattern.matchAll(/\{(\d)[|}]/g)].map((match) => match[1]))].sort();
/** Two words or more, and not a name such as "Apron Rush" or "Caps Lock". */
const isSentence = (words: string) => /\p{L}{2,} +\p{Ll}{2,}/u.test(words);

function sample(say: (...words: unknown[]) => unknown): unknown {
  for (const word of SAMPLES) {
    try {
      return say(word, word, word, word);
    } catch {}
  }
  throw new Error(`No sample suits ${say}`);
}

function leaves(words: unknown, path: string): [string, string][] {
  if (typeof words === "function") return leaves(sample(words as () => unknown), path);
  if (typeof words !== "object" || !words) return [[path, String(words)]];
  return Object.entries(words).flatMap(([name, each]) => leaves(each, `${path}.${name}`));
}

/** All that a language says, by path. The index is there for a part that it takes from the English. */
async function everything(language: string) {
  const files = readdirSync(join(TEXT, "en")).filter((file) => ![...ENGINE_PARTS, "grammar.ts"].includes(file));
  const parts = await Promise.all(files.map(async (file) => leaves({ ...(await part(language, file)) }, file)));
  return new Map(parts.flat());
}

function tuningRows() {
  return ["tuning.ini", "carts/tug.ini", "rush/tuning.ini"].flatMap((file) =>
    readFileSync(join(ROOT, "assets", file), "utf8")
      .split(/^\[/m)
      .slice(1)
      .flatMap((group) =>
        [...group.matchAll(/^; (.*) \[(.*?), (.*)\]\n(\w+) =/gm)].map(([, meaning, unit, range = "", key]) => {
          const section = group.slice(0, group.indexOf("]"));
          const terms = unit === "choice" ? range.split(" | ") : unit === "ratio" ? [unit] : [];
          return { name: `${section}.${key}`, meaning, terms: [section, ...terms] };
        }),
      ),
  );
}

test("the first known language is taken, whatever its region", () => {
  expect(firstKnown(["de-AT", "en"])).toBe("de");
  expect(firstKnown(["nl", "PT-br", "en"])).toBe("pt");
  expect(firstKnown(["en-GB", "fr"])).toBe("en");
  expect(firstKnown([null, "", "constructor", "est", "ja"])).toBeUndefined();
});

test("the engine has no sentence without a code", () => {
  expect(uncodedProse()).toEqual([]);
  expect(engineMessages()["level.loop_has_gap"]).toContain("The road is not a loop");
});

test("a phrase takes its words in any order, with plurals, and leaves a user's braces alone", () => {
  const wording = { locale: "fr", phrases: { laps: "{1} : {0} {0|tour|tours}" } };
  const said = ["0", "1,5", "2"].map((laps) => worded(wording, "laps", [laps, "{0} $& .png"]));
  expect(said).toEqual(["{0} $& .png : 0 tour", "{0} $& .png : 1,5 tour", "{0} $& .png : 2 tours"]);
  expect(worded(wording, "constructor", [])).toBeUndefined();
});

test("plurals, ordinals and numbers are each language's own", async () => {
  const said = async (language: string) => {
    const { cups, hud, luggage } = (await part(language, "index.ts")).catalogue;
    return [cups.points(1), cups.points(2), hud.finished(2), luggage.number(12345.5)].join("|").replace(/\s/g, " ");
  };
  expect(await said("en")).toBe("1 point|2 points|2nd place|12,345.5");
  expect(await said("de")).toBe("1 Punkt|2 Punkte|2. Platz|12.345,5");
  expect(await said("fr")).toBe("1 point|2 points|2e place|12 345,5");
  expect(await said("es")).toBe("1 punto|2 puntos|2.ª posición|12.345,5");
  expect(await said("pt")).toBe("1 ponto|2 pontos|2º lugar|12.345,5");
});

for (const [language, ownName] of TRANSLATIONS) {
  test.describe(ownName, () => {
    test("has every entry, no English sentence, and says that a model made it", async () => {
      const [english, own] = await Promise.all([everything("en"), everything(language)]);
      expect(english.size).toBeGreaterThan(500);
      expect([...english.keys()].filter((path) => !own.has(path))).toEqual([]);
      expect([...english].filter(([path, words]) => isSentence(words) && own.get(path) === words)).toEqual([]);
      const unmarked = (file: string) =>
        !readFileSync(join(TEXT, language, file), "utf8").includes("by a language model");
      expect(readdirSync(join(TEXT, language)).filter(unmarked)).toEqual(["grammar.ts"]);
      // A medal's disc shows its first letter.
      const { medals } = (await part(language, "index.ts")).catalogue.trial;
      expect(new Set(Object.values<string>(medals).map((name) => name[0])).size).toBe(4);
    });

    test("words every message of the engine, with the same gaps", async () => {
      const english = engineMessages();
      const { phrases } = (await part(language, "engine.ts")).engine;
      const gapsOf = (all: Record<string, string>) =>
        Object.fromEntries(Object.entries(all).map(([code, words]) => [code, gaps(words)]));
      expect(gapsOf(phrases)).toEqual(gapsOf(english));
      expect(Object.entries(english).filter(([code, words]) => isSentence(words) && phrases[code] === words)).toEqual(
        [],
      );
    });

    test("words every row of the tuning bench", async () => {
      const english = tuningRows();
      const { rows, terms } = (await part(language, "tuning.ts")).tuning;
      expect(Object.keys(rows)).toEqual(english.map(({ name }) => name));
      expect(Object.keys(terms).sort()).toEqual([...new Set(english.flatMap((row) => row.terms))].sort());
      expect(english.filter(({ name, meaning }) => rows[name][1] === meaning)).toEqual([]);
    });
  });
}
