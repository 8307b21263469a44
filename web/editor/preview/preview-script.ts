// Does the jobs that a Studio sends, in turn.
import type { Engine } from "../../engine/exports.ts";
import { instantiate } from "../../engine/instantiate.ts";
import type { StudioEngine } from "../../engine/preview-exports.ts";
import { type Answer, serve } from "../../platform/workers.ts";
import { PreviewJobs } from "./preview-jobs.ts";
import type { PreviewReply, PreviewRequest } from "./preview-worker.ts";

let jobs: Promise<PreviewJobs> | null = null;

/** The large parts of an answer, which are handed over without a copy. */
function transferable(output: unknown): Transferable[] {
  const { bitmap, depicted } = (output ?? {}) as { bitmap?: ImageBitmap; depicted?: Uint8Array<ArrayBuffer> };
  return [bitmap, depicted?.buffer].filter((part) => part !== undefined);
}

export const answer: Answer<PreviewRequest, PreviewReply> = async ({ module, wording, id, name, input }, reply) => {
  try {
    jobs ??= instantiate(module, wording).then((engine) => new PreviewJobs(engine as Engine & StudioEngine, wording));
    const output = await (await jobs)[name](input as never);
    reply({ id, output }, transferable(output));
  } catch (error) {
    jobs = null;
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  }
};

serve(answer);
