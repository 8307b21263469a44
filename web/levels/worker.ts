// The script of level-worker.ts.
import { type EngineSetup, instantiate } from "../engine/instantiate.ts";
import { serve, withContext } from "../platform/job-script.ts";
import { jobs } from "./jobs.ts";

export default serve(async ({ module, wording }: EngineSetup) => withContext(await instantiate(module, wording), jobs));
