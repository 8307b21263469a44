// The script of preview-worker.ts.
import type { Engine } from "../../engine/exports.ts";
import { type EngineSetup, instantiate } from "../../engine/instantiate.ts";
import { serve } from "../../platform/job-script.ts";
import { PreviewJobs } from "./preview-jobs.ts";

/** The large parts of an answer, which are handed over without a copy. */
function transferable(output: unknown): Transferable[] {
  const { bitmap, depicted } = (output ?? {}) as { bitmap?: ImageBitmap; depicted?: Uint8Array<ArrayBuffer> };
  return [bitmap, depicted?.buffer].filter((part) => part !== undefined);
}

export default serve(
  async ({ module, wording }: EngineSetup) => new PreviewJobs((await instantiate(module, wording)) as Engine, wording),
  transferable,
);
