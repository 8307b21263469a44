/** What Emscripten's scripts take, so that they use a module which has been compiled already. */
export interface WasmSource {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
}

/** `create` is the default export of the script that was built with the module. */
export function start<Made>(create: (source: WasmSource) => Promise<Made>, module: WebAssembly.Module): Promise<Made> {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive): object {
        WebAssembly.instantiate(module, imports).then(receive, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
