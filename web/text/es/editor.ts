// Translated from the English by a language model.
import type { Catalogue } from "../en/index.ts";

export const editor: Catalogue["editor"] = { title: "Editor", back: "Volver al editor" };
