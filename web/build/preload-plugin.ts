// Has the browser fetch the engine and the fonts at once, and not only when the script or the styles ask for them.
import type { HtmlTagDescriptor, Plugin } from "vite";

/** For the script in index.html. WebKit would fetch a file that is preloaded `as="fetch"` twice. */
export const earlyTag = (path: string): HtmlTagDescriptor => ({
  tag: "meta",
  attrs: { name: "apron-early", content: path },
  injectTo: "head-prepend",
});

const fontTag = (path: string): HtmlTagDescriptor => ({
  tag: "link",
  attrs: { rel: "preload", href: `./${path}`, as: "font", crossorigin: true },
  injectTo: "head",
});

export const preloadPlugin: Plugin = {
  name: "apron-preload",
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.keys(bundle).flatMap((path) =>
      /^assets\/engine-.*\.wasm$/.test(path) ? [earlyTag(path)] : path.endsWith(".woff2") ? [fontTag(path)] : [],
    ),
};
