// The few words that the page shows without its script. Nothing can choose a language then, so it shows them all.
import type { Plugin } from "vite";
import { page as de } from "../text/de/page.ts";
import { page as en } from "../text/en/page.ts";
import { page as es } from "../text/es/page.ts";
import { page as fr } from "../text/fr/page.ts";
import type { Language } from "../text/language.ts";
import { page as pt } from "../text/pt/page.ts";

const PAGES: Record<Language, typeof en> = { en, de, fr, es, pt };

function paragraphs(pick: (page: typeof en) => string): string {
  return Object.entries(PAGES)
    .map(([language, page]) => `<p lang="${language}">${pick(page)}</p>`)
    .join("");
}

const WORDS: Record<string, string> = {
  TITLE: en.title,
  LOADING: en.loading,
  STALLED: paragraphs((page) => page.stalled),
  NO_SCRIPT: paragraphs((page) => page.errors.noScript),
};

export const bootTextPlugin: Plugin = {
  name: "apron-boot-text",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace(/%([A-Z_]+)%/g, (gap, name: string) => WORDS[name] ?? gap),
  },
};
