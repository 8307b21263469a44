// A plain static host, with the faults and the slowness of real ones to order.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { test as base, ROOT } from "./game.ts";

export const DIST = join(ROOT, "dist");
/** What one response sends before another has its turn on the line. */
const SLICE_BYTES = 8192;

/** By content, so that each file is compressed once. */
const gzipped = new Map<string, Buffer>();

function gzip(body: Buffer): Buffer {
  const key = body.toString("latin1");
  const packed = gzipped.get(key) ?? gzipSync(body);
  gzipped.set(key, packed);
  return packed;
}

export class Host {
  /** The folder that is served under each path, such as "/games/apron/". */
  readonly folders = new Map<string, string>();
  /** What is served in place of a file. */
  readonly pages = new Map<string, string>();
  readonly headers: Record<string, string> = { "cache-control": "max-age=600" };
  readonly types: Record<string, string> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
  };
  /** Every answer so far, with its size as sent. */
  readonly sent: { path: string; status: number; bytes: number }[] = [];
  /** One line that all answers share, whether a page or a worker asked. */
  line: { bitsPerSecond: number; roundTripMs: number } | null = null;
  /** While set, every connection is dropped. */
  down = false;
  private lineFreeMs = 0;
  private readonly server = createServer((request, response) => this.answer(request, response));

  static async start(): Promise<Host> {
    const host = new Host();
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  address(path: string): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${encodeURI(path)}`;
  }

  /** Returns the address of the folder. */
  serve(path: string, folder = DIST): string {
    this.folders.set(path, folder);
    return this.address(path);
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private read(path: string): Buffer | null {
    const page = this.pages.get(path);
    if (page !== undefined) return Buffer.from(page);
    const [prefix = "", folder] = [...this.folders].findLast(([each]) => path.startsWith(each)) ?? [];
    try {
      return folder ? readFileSync(join(folder, path.slice(prefix.length))) : null;
    } catch {
      return null;
    }
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (this.down) return void response.destroy();
    const path = decodeURIComponent(new URL(request.url ?? "", this.address("/")).pathname).replace(
      /\/$/,
      "/index.html",
    );
    const file = this.read(path);
    const body = gzip(file ?? Buffer.from("Not found"));
    const status = file ? 200 : 404;
    this.sent.push({ path, status, bytes: body.length });
    response.writeHead(status, {
      ...this.headers,
      ...(!file && { "cache-control": "no-store" }),
      "content-type": this.types[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "content-length": body.length,
    });
    if (!this.line) return void response.end(body);

    const { bitsPerSecond, roundTripMs } = this.line;
    await sleep(roundTripMs);
    // From when the last slice was due, and not from when its timer fired, or late timers would slow the line.
    let dueMs = performance.now();
    for (let from = 0; from < body.length; from += SLICE_BYTES) {
      const slice = body.subarray(from, from + SLICE_BYTES);
      dueMs = Math.max(dueMs, this.lineFreeMs) + (8000 * slice.length) / bitsPerSecond;
      this.lineFreeMs = dueMs;
      if (dueMs > performance.now()) await sleep(dueMs - performance.now());
      response.write(slice);
    }
    response.end();
  }
}

export const test = base.extend<{ host: Host }>({
  host: async ({ browserName: _ }, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },
});
