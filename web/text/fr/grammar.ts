import { grammarOf } from "../grammar.ts";

export const { number, count } = grammarOf("fr");

/** Feminine, to go with "place". */
export const ordinal = (n: number): string => (n === 1 ? "1re" : `${n}e`);
