// Opens, checks and converts documents in a worker, so that neither a brush nor a race waits for it. The worker stays
// while there is work, and gives its memory back a little later.
import type { OpenError } from "../engine/exports.ts";
import { JobError, type Report, type WithContext } from "../platform/job-script.ts";
import { type JobInput, type JobOutput, JobWorker, type WorkerScript } from "../platform/job-worker.ts";
import { text } from "../text/index.ts";
import type { documentJobs } from "./document-jobs.ts";
import { words } from "./text.ts";

type Jobs = WithContext<typeof documentJobs>;

const IDLE_MS = 20_000;

const SCRIPT: WorkerScript = {
  file: "document-script.js",
  start: () => new Worker(new URL("./document-script.ts", import.meta.url), { type: "module" }),
  load: () => import("./document-script.ts"),
  explain: ({ code, message }) => (code === "damaged" || code === "newer" ? words.faults[code] : message),
};

const worker = new JobWorker<Jobs>(SCRIPT, text.engine);
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

export const failedAs = (error: unknown, code: OpenError["code"]): boolean =>
  error instanceof JobError && error.code === code;

/** One job at a time, so that a document that crashes the engine fails alone. */
export function inWorker<Name extends keyof Jobs>(
  name: Name,
  input: JobInput<Jobs[Name]>,
  report?: Report,
): Promise<JobOutput<Jobs[Name]>> {
  const done = queue.then(() => {
    clearTimeout(idle);
    return worker.run(name, input, report).finally(() => {
      idle = setTimeout(() => worker.stop(), IDLE_MS);
    });
  });
  queue = done.catch(() => {});
  return done;
}
