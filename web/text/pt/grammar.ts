import { grammarOf } from "../grammar.ts";

export const { number, count } = grammarOf("pt-BR");

/** Masculine, to go with "lugar". */
export const ordinal = (n: number): string => `${n}º`;
