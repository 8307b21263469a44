// What the build supplies: see src/app/CMakeLists.txt.

declare module "built:editor.js" {
  export default function createEditor(options: {
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  }): Promise<import("./engine.ts").EditorEngine>;
}
