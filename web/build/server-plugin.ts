// Under `make run`: starts the game's server on a free port, and passes rooms and the API on to it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import type { Plugin } from "vite";
import { withSetting } from "./policy-plugin.ts";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function serverPlugin(root: string, levels: string): Promise<Plugin> {
  const port = await freePort();
  const target = `http://127.0.0.1:${port}`;
  return {
    name: "apron-server",
    config: () => ({ server: { proxy: { "/api/": { target }, "/rooms/": { target, ws: true } } } }),
    transformIndexHtml: (html) => withSetting(html, "server", "./"),
    configureServer({ httpServer }): void {
      const own = { HOST: "127.0.0.1", PORT: String(port), APRON_LEVELS: levels };
      const env = { APRON_DATA: join(root, ".cache/server"), APRON_LOG: "warn", ...process.env, ...own };
      const server = spawn(process.execPath, [join(root, "build/server/main.js")], { env, stdio: "inherit" });
      const stop = (): void => void server.kill("SIGKILL");
      httpServer?.once("close", stop);
      process.once("exit", stop);
    },
  };
}
