// The engine has its English in its own sources, so there is nothing to look up.
import type { Wording } from "../wording.ts";

export const engine: Wording = { locale: "en", phrases: {} };
