import createEngine from "built:engine.js";
import type { Engine } from "./engine.ts";

/** The module is compiled once; the page and each worker make their own engine from it. */
export function instantiate(module: WebAssembly.Module, canvas?: HTMLCanvasElement): Promise<Engine> {
  return new Promise((resolve, reject) => {
    createEngine({
      canvas,
      instantiateWasm(imports, receive): object {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
