// Has the browser fetch the engine and the fonts at once, and not only when the script or the styles ask for them.
import type { HtmlTagDescriptor, Plugin } from "vite";

const EARLY = [
  { name: /^assets\/engine-.*\.wasm$/, as: "fetch" },
  { name: /\.woff2$/, as: "font" },
];

export function preloadTag(path: string, as: string): HtmlTagDescriptor {
  return { tag: "link", attrs: { rel: "preload", href: `./${path}`, as, crossorigin: true }, injectTo: "head" };
}

export const preloadPlugin: Plugin = {
  name: "apron-preload",
  transformIndexHtml: (_html, { bundle = {} }) =>
    EARLY.flatMap(({ name, as }) =>
      Object.keys(bundle)
        .filter((path) => name.test(path))
        .map((path) => preloadTag(path, as)),
    ),
};
