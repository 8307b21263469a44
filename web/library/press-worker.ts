// Answers the press, one job at a time. See press.ts.
import { loadEditor } from "../editor/load.ts";
import { serve } from "../platform/workers.ts";
import { type PressReply, type PressRequest, pressJobs, Unopened } from "./press-jobs.ts";

async function attempt({ job, input, wording }: PressRequest): Promise<PressReply> {
  const engine = await loadEditor(wording).catch(() => null);
  if (!engine) return { fault: { code: "unloaded", message: "editor.wasm" } };
  try {
    return { output: pressJobs[job](engine, input as never) };
  } catch (error) {
    return { fault: error instanceof Unopened ? error.why : { code: "crashed", message: String(error) } };
  }
}

export async function answer(request: PressRequest, reply: (message: PressReply) => void): Promise<void> {
  reply(await attempt(request));
}

serve(answer);
