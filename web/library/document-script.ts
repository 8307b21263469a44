// Answers the press, one job at a time. See press.ts.
import { loadEditor } from "../engine/load-editor.ts";
import { serve } from "../platform/workers.ts";
import { type DocumentReply, type DocumentRequest, documentJobs, Unopened } from "./document-jobs.ts";

async function attempt({ job, input, wording }: DocumentRequest): Promise<DocumentReply> {
  const engine = await loadEditor(wording).catch(() => null);
  if (!engine) return { fault: { code: "unloaded", message: "editor.wasm" } };
  try {
    return { output: documentJobs[job](engine, input as never) };
  } catch (error) {
    return { fault: error instanceof Unopened ? error.why : { code: "crashed", message: String(error) } };
  }
}

export async function answer(request: DocumentRequest, reply: (message: DocumentReply) => void): Promise<void> {
  reply(await attempt(request));
}

serve(answer);
