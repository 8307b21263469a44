// Runs each of the jobs in jobs.ts in a worker of its own. The page never waits for one, a job that is no longer wanted
// stops at once, and the memory that a large picture took is given back when its worker ends.
import type { EngineSetup } from "../engine/instantiate.ts";
import type { Report, WithContext } from "../platform/job-script.ts";
import { type JobInput, type JobOutput, JobWorker, type WorkerScript } from "../platform/job-worker.ts";
import { text } from "../text/index.ts";
import type { jobs } from "./jobs.ts";
import { MOST_FILE_MEGABYTES } from "./listing.ts";

type Jobs = WithContext<typeof jobs>;

const SCRIPT: WorkerScript = {
  file: "worker.js",
  start: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  load: () => import("./worker.ts"),
  explain: ({ code, message: file }) =>
    code === "tooLarge" ? text.errors.tooLarge(file, MOST_FILE_MEGABYTES) : text.errors.unreadable(file),
};

let spare: JobWorker<Jobs> | null = null;

/** Starts the first job's worker while the engine is still on its way. */
export function warmUp(): void {
  spare = new JobWorker(SCRIPT);
  spare.start();
}

export class LevelWorker {
  private begin = (): void => {};
  /** Resolves when a worker has the first job. */
  readonly begun = new Promise<void>((resolve) => {
    this.begin = resolve;
  });

  constructor(readonly module: WebAssembly.Module) {}

  run<Name extends keyof Jobs>(
    name: Name,
    input: JobInput<Jobs[Name]>,
    signal?: AbortSignal,
    report?: Report,
  ): Promise<JobOutput<Jobs[Name]>> {
    signal?.throwIfAborted();
    const worker = spare ?? new JobWorker<Jobs>(SCRIPT);
    spare = null;
    worker.setup = { module: this.module, wording: text.engine } satisfies EngineSetup;
    signal?.addEventListener("abort", () => worker.stop(signal.reason));
    const output = worker.run(name, input, report);
    this.begin();
    return output.finally(() => worker.stop());
  }
}
