// A worker's end of a call. The page's end is job-worker.ts.

export type Report = (stage: string, done: number) => void;

/** A job takes one input, and may report its progress. Input and output are copied as by `structuredClone`. */
export type Job = (input: never, report: Report) => unknown;

/** Why a job failed. A worker has no catalogue, so the page words it by its code. */
export interface Fault {
  code: string;
  message: string;
}

/** What a job throws to refuse its input. Any other error is a crash, which ends the worker. */
export class JobError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Request {
  id: number;
  setup: unknown;
  job: string;
  input: unknown;
}

export type Reply = { id: number } & ({ stage: string; done: number } | { output: unknown } | { fault: Fault });

/** Starts a server with a state of its own, and gives the function that takes its requests. */
export type Server = (reply: (message: Reply, transfer?: Transferable[]) => void) => (request: Request) => void;

export type WithContext<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (
    context: never,
    input: infer Input,
    report: Report,
  ) => infer Output
    ? (input: Input, report: Report) => Output
    : never;
};

/** Makes jobs of functions whose first parameter is, say, an engine. */
export function withContext<
  Context,
  Functions extends Record<string, (context: Context, input: never, report: Report) => unknown>,
>(context: Context, functions: Functions): WithContext<Functions> {
  const bound = Object.entries(functions).map(([name, each]) => [name, each.bind(null, context)]);
  return Object.fromEntries(bound);
}

function faultOf(error: unknown): Fault {
  const message = error instanceof Error ? error.message : String(error);
  return { code: error instanceof JobError ? error.code : "crashed", message };
}

/**
 * A worker's script is `export default serve(...)`. `open` runs before the first job. `transferable` picks the parts of
 * an output that are handed over without a copy.
 */
export function serve<Setup>(
  open: (setup: Setup) => Promise<object>,
  transferable?: (output: unknown) => Transferable[],
): Server {
  const server: Server = (reply) => {
    let opened: Promise<object> | undefined;
    return async ({ id, setup, job, input }) => {
      try {
        opened ??= open(setup as Setup);
        const jobs = (await opened) as Record<string, Job>;
        const output = await jobs[job]?.(input as never, (stage, done) => reply({ id, stage, done }));
        reply({ id, output }, transferable?.(output));
      } catch (error) {
        reply({ id, fault: faultOf(error) });
      }
    };
  };
  if (typeof document === "undefined") {
    const take = server((message, transfer) => self.postMessage(message, { transfer }));
    self.onmessage = ({ data }) => take(data);
  }
  return server;
}
