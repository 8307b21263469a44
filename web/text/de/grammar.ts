import { grammarOf } from "../grammar.ts";

export const { number, count } = grammarOf("de");

export const ordinal = (n: number): string => `${n}.`;
