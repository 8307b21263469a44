// Answers the press, one job at a time. See press.ts.
import type { EditorEngine } from "../editor/engine.ts";
import { type PressJob, type PressReply, pressJobs, Unopened } from "./press-jobs.ts";

async function answer(job: PressJob, input: unknown): Promise<PressReply> {
  const engine = null as EditorEngine | null;
  if (!engine) return { fault: { code: "unloaded", message: "editor.wasm" } };
  try {
    return { output: pressJobs[job](engine, input as never) };
  } catch (error) {
    return { fault: error instanceof Unopened ? error.why : { code: "crashed", message: String(error) } };
  }
}

self.onmessage = async ({ data }: MessageEvent<{ job: PressJob; input: unknown }>): Promise<void> => {
  self.postMessage(await answer(data.job, data.input));
};
