// The script of document-worker.ts.
import { loadEditor } from "../engine/load-editor.ts";
import { JobError, serve, withContext } from "../platform/job-script.ts";
import type { Wording } from "../text/wording.ts";
import { documentJobs } from "./document-jobs.ts";

export default serve(async (wording: Wording) => {
  const engine = await loadEditor(wording).catch(() => null);
  if (!engine) throw new JobError("unloaded", "editor.wasm");
  return withContext(engine, documentJobs);
});
