// Does one job and answers. See workshop.ts.
import { messageOf } from "./download.ts";
import { instantiate } from "./instantiate.ts";
import { type JobReply, type JobRequest, jobs } from "./jobs.ts";
import { text } from "./text.ts";

function reply(message: JobReply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data }: MessageEvent<JobRequest>): Promise<void> => {
  try {
    const engine = await instantiate(data.module);
    reply({ output: await jobs[data.name](engine, data.input as never, (stage, done) => reply({ stage, done })) });
  } catch (error) {
    const crashed = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    reply({ error: crashed ? text.errors.crashed(messageOf(error)) : error.message });
  }
};
