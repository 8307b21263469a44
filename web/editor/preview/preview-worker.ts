// A worker that keeps its engine from one job to the next, so that a track is built once and drawn many times.
import { type Hand, hire } from "../../platform/workers.ts";
import { text } from "../../text/index.ts";
import type { Wording } from "../../text/wording.ts";
import { words } from "../text.ts";
import type { PreviewJobs } from "./preview-jobs.ts";

type Name = keyof PreviewJobs;

export interface PreviewRequest {
  module: WebAssembly.Module;
  wording: Wording;
  id: number;
  name: Name;
  input: unknown;
}

export type PreviewReply = { id: number } & ({ output: unknown } | { error: string });

/** What a job that was stopped rejects with. */
export const STOPPED = new Error("stopped");

const WORDING: Wording = { ...text.engine, phrases: { ...text.engine.phrases, ...words.phrases } };

export class PreviewWorker {
  private worker: Hand<PreviewRequest, PreviewReply> | null = null;
  private readonly waiting = new Map<number, { resolve(output: never): void; reject(error: Error): void }>();
  private jobsGiven = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  run<Job extends Name>(name: Job, ...[input]: Parameters<PreviewJobs[Job]>): ReturnType<PreviewJobs[Job]> {
    const id = ++this.jobsGiven;
    this.worker ??= this.start();
    this.worker.postMessage({ module: this.module, wording: WORDING, id, name, input });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject })) as ReturnType<PreviewJobs[Job]>;
  }

  /** Ends every job at once, and gives the memory back. The next job starts a new worker. */
  stop(why = STOPPED): void {
    this.worker?.terminate();
    this.worker = null;
    for (const { reject } of this.waiting.values()) reject(why);
    this.waiting.clear();
  }

  private start(): Hand<PreviewRequest, PreviewReply> {
    const worker = hire(
      () => new Worker(new URL("./preview-script.ts", import.meta.url), { type: "module" }),
      () => import("./preview-script.ts"),
    );
    worker.onerror = (): void =>
      this.stop(new Error(`${text.errors.unreachable("preview-script.js")} ${text.platform.maybeUpdated}`));
    worker.onmessage = ({ data }: MessageEvent<PreviewReply>): void => {
      if (worker !== this.worker) return;
      // An engine that has failed is not to be trusted with another job.
      if ("error" in data) this.stop(new Error(text.errors.crashed(data.error)));
      else this.waiting.get(data.id)?.resolve(data.output as never);
      this.waiting.delete(data.id);
    };
    return worker;
  }
}
