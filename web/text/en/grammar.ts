import { grammarOf } from "../grammar.ts";

export const { number, count } = grammarOf("en");

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (n: number): string => `${n}${suffixes[ordinals.select(n)] ?? "th"}`;
