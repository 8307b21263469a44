// The script of level-worker.ts.
import type { EditorEngine } from "../engine/exports.ts";
import { type EngineSetup, instantiate } from "../engine/instantiate.ts";
import { serve, withContext } from "../platform/job-script.ts";
import { jobs } from "./jobs.ts";

export default serve(async ({ module, wording }: EngineSetup) => {
  const authors = async (): Promise<EditorEngine> => (await import("../engine/load-editor.ts")).loadEditor(wording);
  return withContext(Object.assign(await instantiate(module, wording), { authors }), jobs);
});
