import createEngine from "built:engine.js";
import type { Engine } from "./engine.ts";
import { type Speaker, speak, type Wording } from "./text/wording.ts";

/** The module is compiled once; the page and each worker make their own engine from it. */
export async function instantiate(
  module: WebAssembly.Module,
  wording: Wording,
  canvas?: HTMLCanvasElement,
): Promise<Engine> {
  const engine = await new Promise<Engine>((resolve, reject) => {
    createEngine({
      canvas,
      instantiateWasm(imports, receive): object {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  speak(engine as Engine & Speaker, wording);
  return engine;
}
