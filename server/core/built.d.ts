// What the build supplies: see src/app/CMakeLists.txt.

declare module "built:server.js" {
  export default function createServer(
    options: import("../../web/engine/wasm.ts").WasmSource,
  ): Promise<import("../../web/generated/exports.ts").ServerEngine>;
}
