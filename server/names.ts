import { z } from "zod";
import { MOST_NAME_LETTERS } from "../web/replay/sender.ts";

/** Controls, and the marks that would turn the text round them back to front. */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;

/** One line of text, which may be empty. It is kept as typed, and is escaped wherever it is shown. */
export const name = z
  .string()
  .max(400)
  .transform((typed) => typed.replace(UNSEEN, " ").replace(/\s+/g, " ").trim().normalize())
  .refine((cleaned) => [...cleaned].length <= MOST_NAME_LETTERS, `a name has up to ${MOST_NAME_LETTERS} letters`);
