// The one way to call a worker. The worker's end is job-script.ts.
import { text } from "../text/index.ts";
import { type Fault, type Job, JobError, type Reply, type Report, type Request, type Server } from "./job-script.ts";

export interface WorkerScript {
  /** What the player is told could not be loaded. */
  file: string;
  /** Vite finds a worker's script only in a literal `new Worker(new URL(...))`. */
  start(): Worker;
  /** Imports the same script, for a sandboxed frame with no origin of its own, where no worker can be started. */
  load(): Promise<{ default: Server }>;
  /** Words the faults that its jobs throw. */
  explain?(fault: Fault): string;
}

export type JobInput<Of> = Of extends Job ? Parameters<Of>[0] : never;
export type JobOutput<Of> = Of extends (input: never, report: Report) => infer Output ? Awaited<Output> : never;

/** What a job rejects with when it is stopped and no reason is given. */
export const STOPPED = new Error("stopped");

interface Connection {
  send(request: Request): void;
  close(): void;
}

interface Call {
  resolve(output: never): void;
  reject(why: unknown): void;
  report?: Report;
}

function inWorker(script: WorkerScript, receive: (reply: Reply) => void, fail: () => void): Connection {
  const worker = script.start();
  worker.onmessage = ({ data }): void => receive(data);
  worker.onerror = fail;
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
}

/** The page stands still while a job runs. */
function onPage(script: WorkerScript, receive: (reply: Reply) => void, fail: () => void): Connection {
  let closed = false;
  const taking = script.load().then(({ default: server }) => server(receive), fail);
  return {
    send: (request) => void taking.then((take) => setTimeout(() => closed || take?.(request))),
    close(): void {
      closed = true;
    },
  };
}

/** `Jobs` is what the script serves. A worker starts with the first job, and keeps its state until it is stopped. */
export class JobWorker<Jobs> {
  private connection: Connection | null = null;
  private readonly calls = new Map<number, Call>();
  private lastId = 0;

  /** `setup` is what the script's `serve` opens its jobs with. It must be there by the first job. */
  constructor(
    private readonly script: WorkerScript,
    public setup?: unknown,
  ) {}

  /** Ahead of the first job. If the script fails to load, that job tries again. */
  start(): Connection {
    if (this.connection) return this.connection;
    const current = (): boolean => this.connection === connection;
    const connection = (origin === "null" ? onPage : inWorker)(
      this.script,
      (reply) => current() && this.receive(reply),
      () => current() && this.stop(this.errorOf({ code: "unloaded", message: this.script.file })),
    );
    this.connection = connection;
    return connection;
  }

  /** Rejects with a JobError in the player's language, or with the reason that was given to `stop`. */
  run<Name extends keyof Jobs & string>(
    name: Name,
    input?: JobInput<Jobs[Name]>,
    report?: Report,
  ): Promise<JobOutput<Jobs[Name]>> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.start().send({ id, setup: this.setup, job: name, input });
      this.calls.set(id, { resolve, reject, report });
    });
  }

  /** Ends every job at once, and gives the memory back. The next job starts a new worker. */
  stop(why: unknown = STOPPED): void {
    this.connection?.close();
    this.connection = null;
    for (const { reject } of this.calls.values()) reject(why);
    this.calls.clear();
  }

  private receive(reply: Reply): void {
    const call = this.calls.get(reply.id);
    if ("stage" in reply) {
      call?.report?.(reply.stage, reply.done);
      return;
    }
    if ("output" in reply) call?.resolve(reply.output as never);
    // An engine that has failed is not to be trusted with another job.
    else if (["crashed", "unloaded"].includes(reply.fault.code)) this.stop(this.errorOf(reply.fault));
    else call?.reject(this.errorOf(reply.fault));
    this.calls.delete(reply.id);
  }

  private errorOf(fault: Fault): JobError {
    const { code, message } = fault;
    if (code === "crashed") return new JobError(code, text.errors.crashed(message));
    if (code === "unloaded")
      return new JobError(code, `${text.errors.unreachable(message)} ${text.platform.maybeUpdated}`);
    return new JobError(code, this.script.explain?.(fault) ?? message);
  }
}
