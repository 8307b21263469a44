import wasmUrl from "built:engine.wasm?url";
import { receive, request } from "../platform/download.ts";
import { text } from "../text/index.ts";

const NAME = "engine.wasm";

/** Compiles the engine while it arrives. `onProgress` is told the share that has. */
export async function compileEngine(onProgress: (done: number) => void): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new Error(text.errors.noWasm);
  const response = await request(wasmUrl, NAME);
  const received = receive(response.clone(), NAME, (bytes) => onProgress(bytes / ENGINE_WASM_BYTES));
  // Streaming is refused if the host gives the wrong MIME type.
  const [streamed, file] = await Promise.all([WebAssembly.compileStreaming(response).catch(() => null), received]);
  try {
    return streamed ?? (await WebAssembly.compile(await file.arrayBuffer()));
  } catch (cause) {
    throw new Error(file.size === ENGINE_WASM_BYTES ? text.errors.noWasm : text.errors.damaged(NAME), { cause });
  }
}
