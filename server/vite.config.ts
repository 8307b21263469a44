// Builds build/server. Packages stay in node_modules, where Node finds them.
import { cpSync, existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";

const at = (path: string): string => resolve(import.meta.dirname, "..", path);
const BESIDE = { "server.wasm": "build/wasm/server.wasm", levels: "levels", site: "dist" };

const copies: Plugin = {
  name: "apron-server-files",
  generateBundle(): void {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "module" }\n' });
  },
  writeBundle(): void {
    for (const [name, source] of Object.entries(BESIDE)) {
      rmSync(at(`build/server/${name}`), { recursive: true, force: true });
      // `make run` builds no site.
      if (existsSync(at(source))) cpSync(at(source), at(`build/server/${name}`), { recursive: true });
    }
  },
};

export default defineConfig({
  root: at("server"),
  publicDir: false,
  logLevel: "warn",
  plugins: [copies],
  resolve: { alias: [{ find: /^built:/, replacement: `${at("build/wasm")}/` }] },
  build: {
    ssr: true,
    outDir: at("build/server"),
    emptyOutDir: true,
    rollupOptions: {
      input: { main: at("server/main.ts"), worker: at("server/core/worker.ts") },
      output: { chunkFileNames: "[name].js" },
    },
  },
});
