// The real server and its services, each on loopback with a folder of its own.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { smallLoop } from "../browser/pictures.ts";

const ROOT = resolve(import.meta.dirname, "../..");
export const MAIN = join(ROOT, "build/server/main.js");

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function reachable(port: number, child: ChildProcess, output: () => string) {
  while (child.exitCode === null) {
    const socket = connect(port, "127.0.0.1");
    const open = await once(socket, "connect").catch(() => null);
    socket.destroy();
    if (open) return;
    await sleep(40);
  }
  throw new Error(`It did not start: ${output()}`);
}

export class Service {
  output = "";
  child?: ChildProcess;

  constructor(
    readonly port: number,
    private readonly command: string[],
    private readonly options = {},
  ) {}

  async start() {
    const [program = "", ...words] = this.command;
    this.child = spawn(program, words, this.options);
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on("data", (data) => {
        this.output += data;
      });
    }
    await reachable(this.port, this.child, () => this.output);
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGKILL") {
    const { child } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return child?.exitCode;
    child.kill(signal);
    return (await once(child, "exit"))[0];
  }
}

export class Server extends Service {
  readonly url = `http://127.0.0.1:${this.port}/`;

  constructor(
    port: number,
    readonly env: Record<string, string | undefined>,
    main = MAIN,
  ) {
    super(port, [process.execPath, main], { env: { ...env, PORT: String(port) } });
  }

  /** One of the operator's commands. */
  operate(...words: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], {
      env: this.env,
      encoding: "utf8",
    });
    return {
      status,
      stderr,
      lines: stdout.split("\n").flatMap((line) => (line.startsWith("{") ? [JSON.parse(line)] : [])),
    };
  }

  async metric(name: string) {
    const lines = (await (await fetch(`${this.url}metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
  }
}

/** Everything that it starts is stopped by `close`. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), "apron-server-"));
  readonly levels = join(this.folder, "levels");
  private readonly stops: (() => unknown)[] = [];

  /** Its levels are Taxiway and "ring", a lap of about eight seconds. */
  constructor() {
    chmodSync(this.folder, 0o755);
    cpSync(join(ROOT, "levels/taxiway"), join(this.levels, "taxiway"), { recursive: true });
    mkdirSync(join(this.levels, "ring"));
    writeFileSync(join(this.levels, "ring/track.png"), smallLoop());
    writeFileSync(join(this.levels, "ring/level.ini"), "name = Ring\nscale = 0.2\nlaps = 1\n");
  }

  async server(env: Record<string, string | undefined> = {}, port?: number, main?: string) {
    const all = { APRON_DATA: join(this.folder, "data"), APRON_LEVELS: this.levels, APRON_LIMITS: "1000", ...env };
    return this.run(new Server(port ?? (await freePort()), all, main), "SIGKILL");
  }

  async redis() {
    const port = await freePort();
    const words = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", "--dir", this.folder];
    const service = await this.run(new Service(port, ["redis-server", ...words]), "SIGKILL");
    return Object.assign(service, { url: `redis://127.0.0.1:${port}` });
  }

  async postgres() {
    const home = "/usr/lib/postgresql";
    // Debian keeps these programs off the PATH.
    const debian = existsSync(home) ? join(home, readdirSync(home).sort().at(-1) ?? "", "bin") : "";
    const bin = process.env.APRON_POSTGRES ?? debian;
    const [port, data] = [await freePort(), join(this.folder, "postgres")];
    // It refuses to run as root.
    const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534, cwd: "/" } : {};
    mkdirSync(data, { mode: 0o777 });
    chmodSync(data, 0o777);
    execFileSync(
      join(bin, "initdb"),
      ["-D", join(data, "db"), "-U", "apron", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
      user,
    );
    const words = ["-D", join(data, "db"), "-p", String(port), "-h", "127.0.0.1", "-k", ""];
    const service = await this.run(new Service(port, [join(bin, "postgres"), ...words], user), "SIGQUIT");
    const ready = () => spawnSync(join(bin, "pg_isready"), ["-h", "127.0.0.1", "-p", String(port)]).status === 0;
    while (!ready()) await sleep(40);
    return Object.assign(service, { url: `postgres://apron:hunter2@127.0.0.1:${port}/postgres` });
  }

  /** With the host's own file, but for its ports and its certificate. */
  async nginx(port: number, ports: number[]) {
    const site = readFileSync(join(ROOT, "server/nginx.conf"), "utf8")
      .replace(/listen .*/, `listen 127.0.0.1:${port};`)
      .replace(/ssl_.*/g, "")
      .replace(/:(2567|2568)/g, (_, usual) => `:${ports[usual - 2567]}`);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${this.folder}/${kind};`,
    );
    const file = join(this.folder, "nginx.conf");
    writeFileSync(
      file,
      `daemon off; master_process off; pid ${this.folder}/nginx.pid; events {} http { access_log off; ${temporary.join("")} ${site} }`,
    );
    const nginx = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";
    return this.run(new Service(port, [nginx, "-c", file, "-e", "stderr"]), "SIGKILL");
  }

  /** Delays every byte by so long, each way. Gives its address, and what cuts the connections through it. */
  async delay(target: number, ms: number) {
    const sockets = new Set<Socket>();
    const proxy = createServer({ noDelay: true }, (near) => {
      const far = connect({ port: target, host: "127.0.0.1", noDelay: true });
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        sockets.add(from);
        from.on("data", (data) => setTimeout(() => to.write(data), ms));
        from.on("close", () => setTimeout(() => to.end(), ms)).on("error", () => {});
      }
    }).listen(0, "127.0.0.1");
    await once(proxy, "listening");
    const cut = () => {
      for (const socket of sockets) socket.destroy();
    };
    this.stops.push(cut, () => proxy.close());
    return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`, cut };
  }

  async close() {
    for (const stop of this.stops.reverse()) await stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private run<Started extends Service>(service: Started, signal: NodeJS.Signals) {
    this.stops.push(() => service.stop(signal));
    return service.start();
  }
}

export const rigFixture = async ({ browserName: _ }, use) => {
  const rig = new Rig();
  await use(rig);
  await rig.close();
};

/** A request to the API. Bytes go as they are, and any other body as JSON. */
export async function api(url: string, path: string, { body, secret, method, headers }: Record<string, unknown> = {}) {
  const response = await fetch(`${url}api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    body: body instanceof Uint8Array || typeof body === "string" ? body : body && JSON.stringify(body),
    headers: { ...(secret && { authorization: `Bearer ${secret}` }), ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}
