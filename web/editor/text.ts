// The editor's words, which are downloaded with it.
import { drawing } from "../text/en/drawing.ts";
import { translated } from "../text/index.ts";

export const words = await translated(drawing, {
  de: async () => (await import("../text/de/drawing.ts")).drawing,
  fr: async () => (await import("../text/fr/drawing.ts")).drawing,
  es: async () => (await import("../text/es/drawing.ts")).drawing,
  pt: async () => (await import("../text/pt/drawing.ts")).drawing,
});
