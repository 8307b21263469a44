import { statSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { bootTextPlugin } from "./web/build/boot-text-plugin.ts";
import { fontsPlugin } from "./web/build/fonts-plugin.ts";
import { levelsPlugin } from "./web/build/levels-plugin.ts";
import { noticesPlugin } from "./web/build/notices-plugin.ts";
import { offlinePlugins } from "./web/build/offline-plugin.ts";
import { policyPlugin } from "./web/build/policy-plugin.ts";
import { preloadPlugin } from "./web/build/preload-plugin.ts";
import { serverPlugin } from "./web/build/server-plugin.ts";

const at = (path: string): string => resolve(import.meta.dirname, path);
const levels = (): string => at(process.env.APRON_LEVELS ?? "levels");

export default defineConfig(({ command, mode }) => ({
  root: at("web"),
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: false,
  clearScreen: false,
  plugins: [
    levelsPlugin(levels(), command === "build"),
    bootTextPlugin,
    fontsPlugin,
    policyPlugin,
    preloadPlugin,
    noticesPlugin(at(".")),
    mode === "with-server" && serverPlugin(at("."), levels()),
    command === "build" && offlinePlugins(at("web/icon.svg")),
  ],
  resolve: {
    alias: [
      { find: /^built:/, replacement: `${at("build/wasm")}/` },
      // Its usual build tries `new Function`, which breaches the Content-Security-Policy.
      { find: /^msgpackr$/, replacement: at("node_modules/msgpackr/dist/index-no-eval.cjs") },
    ],
  },
  define: { ENGINE_WASM_BYTES: statSync(at("build/wasm/engine.wasm")).size },
  // Named here, they are ready before the first visit, which would otherwise be reloaded when they are found.
  optimizeDeps: {
    include: [
      "preact",
      "preact/hooks",
      "preact/jsx-dev-runtime",
      "@preact/signals",
      "@colyseus/sdk",
      "fflate",
      "idb-keyval",
    ],
  },
  server: { fs: { allow: [at("web"), at("build/wasm"), at("node_modules")] } },
  worker: { format: "es" },
  build: {
    outDir: at("dist"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // What the first screen needs is one file, which compresses better than thirty and takes fewer round trips.
    // That file awaits a translation, which must therefore import nothing from it.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "grammar", test: /text.grammar\.ts$/ },
            { name: "page", tags: ["$initial"] },
          ],
        },
      },
    },
  },
}));
