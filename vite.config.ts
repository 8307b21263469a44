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

const at = (path: string): string => resolve(import.meta.dirname, path);

export default defineConfig(({ command }) => ({
  root: at("web"),
  // Relative addresses, so that the site works from any sub-path.
  base: "./",
  appType: "mpa",
  publicDir: false,
  clearScreen: false,
  plugins: [
    levelsPlugin(at(process.env.APRON_LEVELS ?? "levels"), command === "build"),
    bootTextPlugin,
    fontsPlugin,
    policyPlugin,
    preloadPlugin,
    noticesPlugin(at(".")),
    command === "build" && offlinePlugins(at("web/icon.svg")),
  ],
  resolve: { alias: [{ find: /^built:/, replacement: `${at("build/wasm")}/` }] },
  define: { ENGINE_WASM_BYTES: statSync(at("build/wasm/engine.wasm")).size },
  // Named here, they are ready before the first visit, which would otherwise be reloaded when they are found.
  optimizeDeps: { include: ["preact", "preact/hooks", "preact/jsx-dev-runtime", "@preact/signals"] },
  server: { fs: { allow: [at("web"), at("build/wasm"), at("node_modules")] } },
  worker: { format: "es" },
  build: { outDir: at("dist"), emptyOutDir: true, assetsInlineLimit: 0 },
}));
