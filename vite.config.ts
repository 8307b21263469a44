import { statSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { levelsPlugin } from "./web/server/levels-plugin.ts";
import { noticesPlugin } from "./web/server/notices-plugin.ts";
import { policyPlugin } from "./web/server/policy-plugin.ts";
import { preloadPlugin } from "./web/server/preload-plugin.ts";
import { text } from "./web/text.ts";

const at = (path: string): string => resolve(import.meta.dirname, path);

/** The few words that the page shows before its script has arrived. */
const bootText: Plugin = {
  name: "apron-boot-text",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace("%TITLE%", text.title)
        .replace("%LOADING%", text.loading)
        .replace("%STALLED%", text.stalled)
        .replace("%NO_SCRIPT%", text.errors.noScript),
  },
};

export default defineConfig(({ command }) => ({
  root: at("web"),
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: false,
  clearScreen: false,
  plugins: [
    levelsPlugin(at(process.env.APRON_LEVELS ?? "levels"), command === "build"),
    bootText,
    policyPlugin,
    preloadPlugin,
    noticesPlugin(at(".")),
  ],
  resolve: { alias: [{ find: /^built:/, replacement: `${at("build/wasm")}/` }] },
  define: { ENGINE_WASM_BYTES: statSync(at("build/wasm/engine.wasm")).size },
  // Named here, they are ready before the first visit, which would otherwise be reloaded when they are found.
  optimizeDeps: { include: ["preact", "preact/hooks", "preact/jsx-dev-runtime", "@preact/signals"] },
  server: { fs: { allow: [at("web"), at("build/wasm"), at("node_modules")] } },
  worker: { format: "es" },
  build: { outDir: at("dist"), emptyOutDir: true, assetsInlineLimit: 0 },
}));
