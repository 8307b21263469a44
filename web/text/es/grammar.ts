import { grammarOf } from "../grammar.ts";

export const { number, count } = grammarOf("es");

/** Feminine, to go with "posición". */
export const ordinal = (n: number): string => `${n}.ª`;
