// What the build supplies: see vite.config.ts.

declare module "built:engine.js" {
  export default function createEngine(
    options: import("./wasm.ts").WasmSource & { canvas?: HTMLCanvasElement },
  ): Promise<import("./exports.ts").Engine>;
}

declare const ENGINE_WASM_BYTES: number;
/** The address of the list of levels. */
declare const LEVEL_LISTING: string;
