// Does one job and answers. See workshop.ts.
import { instantiate } from "./instantiate.ts";
import { faultOf, type JobReply, type JobRequest, jobs } from "./jobs.ts";

function reply(message: JobReply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<JobRequest>): Promise<void> => {
  try {
    const engine = await instantiate(data.module, data.wording);
    reply({ output: await jobs[data.name](engine, data.input as never, (stage, done) => reply({ stage, done })) });
  } catch (error) {
    reply({ fault: faultOf(error) });
  }
};
