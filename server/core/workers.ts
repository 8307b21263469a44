// Threads for all that would delay a room. A queue is bounded, and a job that takes too long ends its thread.
import { join } from "node:path";
import { Piscina } from "piscina";
import { Refused } from "../refusal.ts";
import { settings } from "../settings.ts";
import type { Jobs, Outcome } from "./worker.ts";

const MOST_SECONDS = 30;
const MOST_WAITING = 64;

function pool(threads: number): Piscina {
  const filename = join(import.meta.dirname, "worker.js");
  return new Piscina({ filename, minThreads: threads, maxThreads: threads, maxQueue: MOST_WAITING, niceIncrement: 10 });
}

/** Apart, so that a pile of runs keeps no room waiting for its track. */
const pools: { tracks?: Piscina; runs?: Piscina } = {};

export function startWorkers(): Required<typeof pools> {
  pools.tracks ??= pool(1);
  pools.runs ??= pool(settings.APRON_WORKERS);
  return { tracks: pools.tracks, runs: pools.runs };
}

/** Rejects with a Refused: 422 for input that is unfit, and 503 when there is too much to do. */
export async function inWorker<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[1],
): Promise<ReturnType<Jobs[Job]>> {
  const threads = startWorkers()[job === "track" ? "tracks" : "runs"];
  if (threads.queueSize >= MOST_WAITING) throw new Refused(503, "busy", "The server is busy. Try again in a moment.");
  const signal = AbortSignal.timeout(1000 * MOST_SECONDS);
  const outcome: Outcome<ReturnType<Jobs[Job]>> = await threads.run({ job, input }, { signal }).catch((error) => {
    throw signal.aborted ? new Refused(503, "busy", `It was not read within ${MOST_SECONDS} s.`) : error;
  });
  if ("unfit" in outcome) throw new Refused(422, "unfit", outcome.unfit);
  return outcome.output;
}
