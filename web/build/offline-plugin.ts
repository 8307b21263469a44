// What makes the built site installable and playable offline: its icons, manifest and service worker.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { SERVICE_WORKER_PATH } from "../platform/paths.ts";
import { text } from "../text/index.ts";

const INK = "#14171f";
/** `share` is how much of the side the drawing takes. One that takes less lies on ink, for the system to cut to shape. */
const ICONS = [
  { src: "icons/192.png", side: 192, share: 1, purpose: "any" },
  { src: "icons/512.png", side: 512, share: 1, purpose: "any" },
  { src: "icons/maskable.png", side: 512, share: 0.75, purpose: "maskable" },
];

function iconsPlugin(svg: string): Plugin {
  return {
    name: "apron-icons",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icons/maskable.png" }, injectTo: "head" },
    ],
    generateBundle(): void {
      for (const { src, side, share } of ICONS) {
        const margin = (side * (1 - share)) / 2;
        const sizes = { width: side * share, "page-width": side, "page-height": side, left: margin, top: margin };
        const options = Object.entries(sizes).map(([name, value]) => `--${name}=${value}`);
        const source = execFileSync("rsvg-convert", [
          ...options,
          `--background-color=${share < 1 ? INK : "none"}`,
          svg,
        ]);
        this.emitFile({ type: "asset", fileName: src, source });
      }
    },
  };
}

/** Workbox takes a second or two to load, so only a build calls this. */
export async function offlinePlugins(svg: string): Promise<Plugin[]> {
  const { VitePWA } = await import("vite-plugin-pwa");
  let outDir = "";
  const integrityOf = (path: string): string =>
    `sha256-${createHash("sha256")
      .update(readFileSync(join(outDir, path)))
      .digest("base64")}`;
  const pwa = VitePWA({
    strategies: "injectManifest",
    srcDir: "platform",
    filename: SERVICE_WORKER_PATH.replace(/js$/, "ts"),
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: text.title,
      short_name: text.title,
      description: text.tagline,
      display: "fullscreen",
      theme_color: INK,
      background_color: INK,
      categories: ["games"],
      icons: ICONS.map(({ src, side, purpose }) => ({ src, purpose, sizes: `${side}x${side}`, type: "image/png" })),
    },
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "apron-quiet", config: () => ({ logLevel: "warn" }) }] },
      globPatterns: ["**/*"],
      globIgnores: ["manifest.webmanifest"],
      dontCacheBustURLsMatching: /^(assets|levels)\//,
      maximumFileSizeToCacheInBytes: 64 * 2 ** 20,
      manifestTransforms: [
        (entries) => ({
          manifest: entries.map((entry) => ({
            ...entry,
            // A level's folder may have any name.
            url: entry.url.split("/").map(encodeURIComponent).join("/"),
            integrity: entry.url === "index.html" ? undefined : integrityOf(entry.url),
          })),
        }),
      ],
    },
  });
  const noteOutDir: Plugin = {
    name: "apron-out-dir",
    configResolved(config): void {
      outDir = config.build.outDir;
    },
  };
  return [noteOutDir, iconsPlugin(svg), ...pwa];
}
