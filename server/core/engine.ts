// server.wasm. A failed assertion ends an instance, so each room and each worker has its own.

import createServer from "built:server.js";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { start } from "../../web/engine/wasm.ts";
import type { ServerEngine } from "../../web/generated/exports.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

export async function newEngine(): Promise<ServerEngine> {
  compiled ??= WebAssembly.compile(readFileSync(join(import.meta.dirname, "server.wasm")));
  return start(createServer, await compiled);
}
