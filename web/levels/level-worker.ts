import type { Report } from "../engine/exports.ts";
import { type Hand, hire } from "../platform/workers.ts";
import { text } from "../text/index.ts";
import type { Fault, JobInput, JobName, JobOutput, JobReply, JobRequest } from "./jobs.ts";

function explained(fault: Fault): string {
  if (fault.kind === "tooLarge") return text.errors.tooLarge(fault.file, fault.megabytes);
  return fault.kind === "unreadable" ? text.errors.unreadable(fault.file) : text.errors.crashed(fault.detail);
}

const startWorker = (): Hand<JobRequest, JobReply> =>
  hire(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    () => import("./worker.ts"),
  );

let warm: Hand<JobRequest, JobReply> | null = null;

/** Starts the first job's worker ahead of time. If its script fails to load, that job tries again. */
export function warmUp(): void {
  warm = startWorker();
  warm.onerror = (): void => {
    warm = null;
  };
}

/**
 * Runs each job in a worker of its own. The page never waits for one, a job that is no longer wanted stops at once, and
 * the memory that a large picture took is given back when its worker ends.
 */
export class LevelWorker {
  private begin = (): void => {};
  /** Resolves when a worker has the first job. */
  readonly begun = new Promise<void>((resolve) => {
    this.begin = resolve;
  });

  constructor(readonly module: WebAssembly.Module) {}

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
    report?: Report,
  ): Promise<JobOutput<Name>> {
    signal?.throwIfAborted();
    const worker = warm ?? startWorker();
    warm = null;
    return new Promise<JobOutput<Name>>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (): void =>
        reject(new Error(`${text.errors.unreachable("worker.js")} ${text.platform.maybeUpdated}`));
      worker.onmessage = ({ data }: MessageEvent<JobReply>): void => {
        if ("output" in data) resolve(data.output as JobOutput<Name>);
        else if ("fault" in data) reject(new Error(explained(data.fault)));
        else report?.(data.stage, data.done);
      };
      worker.postMessage({ module: this.module, wording: text.engine, name, input } satisfies JobRequest);
      this.begin();
    }).finally(() => worker.terminate());
  }
}
