// Does one job and answers. See workshop.ts.
import { instantiate } from "../engine/instantiate.ts";
import { serve } from "../platform/workers.ts";
import { faultOf, type JobReply, type JobRequest, jobs } from "./jobs.ts";

export async function answer(request: JobRequest, reply: (message: JobReply) => void): Promise<void> {
  try {
    const engine = await instantiate(request.module, request.wording);
    reply({
      output: await jobs[request.name](engine, request.input as never, (stage, done) => reply({ stage, done })),
    });
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
}

serve(answer);
