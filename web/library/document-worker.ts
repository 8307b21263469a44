// Opens, checks and converts documents in a worker, so that neither a brush nor a race waits for it. The worker stays
// while there is work, and gives its memory back a little later.
import { type Hand, hire } from "../platform/workers.ts";
import { text } from "../text/index.ts";
import type { DocumentReply, DocumentRequest, PressFault, PressInput, PressJob, PressOutput } from "./document-jobs.ts";
import { words } from "./text.ts";

const IDLE_MS = 20_000;

function worded({ code, message }: PressFault): string {
  if (code === "unloaded") return `${text.errors.unreachable(message)} ${text.platform.maybeUpdated}`;
  if (code === "crashed") return text.errors.crashed(message);
  if (code === "damaged") return words.faults.damaged;
  return code === "newer" ? words.faults.newer : message;
}

export class DocumentError extends Error {
  readonly code: PressFault["code"];

  constructor(fault: PressFault) {
    super(worded(fault));
    this.code = fault.code;
  }
}

export const failedAs = (error: unknown, code: PressFault["code"]): boolean =>
  error instanceof DocumentError && error.code === code;

let worker: Hand<DocumentRequest, DocumentReply> | null = null;
let queue: Promise<unknown> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

function dismiss(): void {
  worker?.terminate();
  worker = null;
}

function ask(job: PressJob, input: unknown): Promise<DocumentReply> {
  worker ??= hire(
    () => new Worker(new URL("./document-script.ts", import.meta.url), { type: "module" }),
    () => import("./document-script.ts"),
  );
  const asked = worker;
  return new Promise((resolve) => {
    asked.onerror = (): void => resolve({ fault: { code: "unloaded", message: "document-script.js" } });
    asked.onmessage = ({ data }: MessageEvent<DocumentReply>): void => resolve(data);
    asked.postMessage({ job, input, wording: text.engine });
  });
}

/** Rejects with a PressError. */
export function inWorker<Job extends PressJob>(job: Job, input: PressInput<Job>): Promise<PressOutput<Job>> {
  const done = queue.then(async () => {
    clearTimeout(idle);
    const reply = await ask(job, input);
    idle = setTimeout(dismiss, IDLE_MS);
    if ("output" in reply) return reply.output as PressOutput<Job>;
    if (reply.fault.code === "crashed" || reply.fault.code === "unloaded") dismiss();
    throw new DocumentError(reply.fault);
  });
  queue = done.catch(() => {});
  return done;
}
