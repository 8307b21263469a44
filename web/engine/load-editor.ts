// Fetches editor.wasm, on the page or in a worker. Reach this file with `import()`: a first race does not need it.
import createEditor from "built:editor.js";
import address from "built:editor.wasm?url";
import { speak, type Wording } from "../text/wording.ts";
import type { EditorEngine, Speaker } from "./exports.ts";
import { start } from "./wasm.ts";

let loading: Promise<EditorEngine & Speaker> | null = null;

async function load(): Promise<EditorEngine & Speaker> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  return start(createEditor, await WebAssembly.compile(await response.arrayBuffer()));
}

/** Every call gives the same engine, which then words its errors so. After a failure, the next call tries again. */
export async function loadEditor(wording: Wording): Promise<EditorEngine> {
  loading ??= load().catch((error: unknown) => {
    loading = null;
    throw error;
  });
  const engine = await loading;
  speak(engine, wording);
  return engine;
}
