// What the build supplies: see src/app/CMakeLists.txt.

declare module "built:editor.js" {
  export default function createEditor(
    options: import("./wasm.ts").WasmSource,
  ): Promise<import("./exports.ts").EditorEngine & import("./exports.ts").Speaker>;
}
