import { library } from "../text/en/library.ts";
import { translated } from "../text/index.ts";

export const words = await translated(library, {
  de: async () => (await import("../text/de/library.ts")).library,
  fr: async () => (await import("../text/fr/library.ts")).library,
  es: async () => (await import("../text/es/library.ts")).library,
  pt: async () => (await import("../text/pt/library.ts")).library,
});
