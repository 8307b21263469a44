import createEngine from "built:engine.js";
import { speak, type Wording } from "../text/wording.ts";
import type { Engine } from "./exports.ts";
import { start } from "./wasm.ts";

/** What a worker needs to start an engine of its own. */
export interface EngineSetup {
  module: WebAssembly.Module;
  wording: Wording;
}

/** The module is compiled once; the page and each worker make their own engine from it. */
export async function instantiate(
  module: WebAssembly.Module,
  wording: Wording,
  canvas?: HTMLCanvasElement,
): Promise<Engine> {
  const engine = await start((source) => createEngine({ canvas, ...source }), module);
  speak(engine, wording);
  return engine;
}
