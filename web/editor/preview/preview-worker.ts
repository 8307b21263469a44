// A worker that keeps its engine from one job to the next, so that a track is built once and drawn many times.
import type { EngineSetup } from "../../engine/instantiate.ts";
import { JobWorker, type WorkerScript } from "../../platform/job-worker.ts";
import { text } from "../../text/index.ts";
import { words } from "../text.ts";
import type { PreviewJobs } from "./preview-jobs.ts";

const SCRIPT: WorkerScript = {
  file: "preview-script.js",
  start: () => new Worker(new URL("./preview-script.ts", import.meta.url), { type: "module" }),
  load: () => import("./preview-script.ts"),
};

export class PreviewWorker extends JobWorker<PreviewJobs> {
  constructor(module: WebAssembly.Module) {
    const wording = { ...text.engine, phrases: { ...text.engine.phrases, ...words.phrases } };
    super(SCRIPT, { module, wording } satisfies EngineSetup);
  }
}
